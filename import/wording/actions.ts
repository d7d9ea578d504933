// The title of a special action or a narrator action, and its limits.
import {
  firstSentence,
  hasWords,
  plain,
  slice,
  type Text,
  trim,
  typed,
  withLinksWhole,
} from "../book/text.ts";
import {
  everywhere,
  type Found,
  foundAt,
  NUMBER,
  numberOf,
  ORDINAL,
  pattern,
  without,
} from "./amounts.ts";

type Clause = [words: RegExp, write: (match: RegExpExecArray) => string];

const count = (match: RegExpExecArray): number => numberOf(match.slice(1).find(Boolean) ?? "");

const ACTION_CLAUSES: Clause[] = [
  [
    pattern`\b(?:from|starting (?:in|on|from|with|at)|beginning (?:in|on|with)) (?:(?:turn|round) (${NUMBER})|the (${ORDINAL}) (?:turn|round))(?: on(?:wards?)?)?`,
    (match) => `from turn ${count(match)}`,
  ],
  [pattern`\buntil (?:it |someone |a hero )?succe(?:ss(?:ful)?|eds)`, () => "until success"],
  [
    pattern`\b(?:only )?(once|twice|${NUMBER} times)(?: only)?(?: (?:per|a|each) (turn|round|combat|fight))?(?! [a-z]{1,12}\b(?<! and| from| in))\b`,
    ([, times = "", period]) => {
      const limit = /once/i.test(times)
        ? "once"
        : `${/twice/i.test(times) ? 2 : numberOf(times.split(" ")[0] ?? "")} times`;
      return period ? `${limit} per ${/turn|round/i.test(period) ? "turn" : "combat"}` : limit;
    },
  ],
  [
    pattern`\b(?:costs?:?|for) (${NUMBER}) (fate|gold)(?: points?)?`,
    ([, amount = "", stat = ""]) => `for ${numberOf(amount)} ${stat.toLowerCase()}`,
  ],
];
const NARRATOR_CLAUSES: Clause[] = [
  [
    pattern`(?:\b(?:worth|(?:the narrator |you )?(?:earns?|gains?|receives?|gets?))(?: you| the narrator)?:? |(?<=\()\+)(${NUMBER}) (?:narrator )?fate(?: points?)?`,
    (match) => `worth ${count(match)} fate`,
  ],
];
/** Outside the title and its parentheses, only such a sentence is about the action itself. */
const ABOUT_ACTION =
  /^\(|^(this|the) (special |narrator )?action|^(this|it) (can|may|is|costs|earns)|^(available|usable|possible|only once|once (only|per)|worth|costs?|the narrator|from (turn|round))\b/i;

export interface ActionHeading {
  title: string;
  clauses: string[];
  /** What was taken out of the text. */
  source: string;
  rest: Text;
}

/** How much of the text is its title: what is bold, or else a short first sentence or line. */
function titleLength(text: Text): number {
  const words = plain(text);
  const plainAt = text.findIndex((run) => !run.bold && hasWords(run.text));
  const bold = plainAt < 0 ? 0 : typed(text.slice(0, plainAt)).trimEnd().length;
  const short =
    /^[^.:!?—–(\v[\]]{2,70}?(?=[.:!?—–(\v]| - |$)/.exec(typed(text).slice(0, 80))?.[0].length ?? 0;
  const end = bold > 1 ? bold : short;
  if (end === 0 || (bold <= 1 && words.slice(0, end).split(" ").length > 9)) return 0;
  return (
    end +
    (/^["”]?[.:!?]? ?(?:\([^()]{0,100}\))?[.:!?]?["”]? ?(?:[—–-] ?)?/.exec(words.slice(end))?.[0]
      .length ?? 0)
  );
}

export function actionHeading(whole: Text, isNarrators: boolean): ActionHeading {
  const text = trim(whole);
  const opening = /^\([^()]{0,100}\)[:.]? ?/.exec(plain(text))?.[0] ?? "";
  const end = opening.length + titleLength(slice(text, opening.length));
  const clauses = new Map<Clause, string>();
  const read = (words: string): Found[] =>
    (isNarrators ? NARRATOR_CLAUSES : ACTION_CLAUSES).flatMap((clause) =>
      [...words.matchAll(everywhere(clause[0]))].map((match) => {
        clauses.set(clause, clause[1](match));
        return foundAt(match);
      }),
    );
  const head = plain(slice(text, 0, end));
  const title = without(head, read(head))
    .replace(/\([\W]*\)|["“”]/g, "")
    .replace(/^[\s.:,—–-]+|[\s.:,—–-]+$/g, "");
  const source = [head];
  const rest: Text = [];
  let left = slice(text, end);
  for (let count = 0; count < 20 && left.length > 0; count++) {
    const sentence = plain(left).slice(0, firstSentence(withLinksWhole(left)).length);
    const found = ABOUT_ACTION.test(sentence) ? read(sentence) : [];
    if (found.length > 0 && !/\d|\b(if|unless|who|with)\b/i.test(without(sentence, found)))
      source.push(sentence);
    else rest.push(...slice(left, 0, sentence.length));
    left = slice(left, sentence.length);
  }
  return {
    title,
    clauses: [...clauses.values()],
    source: source.join(" "),
    rest: trim([...rest, ...left]),
  };
}
