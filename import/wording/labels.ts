// The words at the start of a paragraph that say what it is.
import { HERO, HEROES, NUMBER, numberOf, ORDINAL, pattern } from "./amounts.ts";

export type Label = { length: number } & (
  | {
      kind: "outcome";
      /** `success`, `failure by 2`, or null for a result that the rules do not have. */
      result: string | null;
      /** It is a part of its sentence, as in "A hero who fails loses…". */
      isClause?: boolean;
    }
  | { kind: "condition" | "otherwise" | "regardless" | "cue" | "aside" }
  | { kind: "action" | "narrator action" | "list" }
  | { kind: "event"; line: string }
);

const END = String.raw`(?: ?[:.!→]| ?[—–]| -| ?->|$) ?`;
const MARGIN = String.raw`(?: by (?<margin>${NUMBER})(?: or more|\+)?)?`;
const ROLL = "(?:challenge|check|test|roll|save|saving throw)";
const ROLLER = `(?:they|you|he|she|he or she|it|(?:the|a|that) (?:${HERO}|creature|${ROLL})|the (?:${HEROES}|party|group))`;
const DOES = "(?<result>succeeds?|pass(?:es)?|fails?|(?:is|are) (?:un)?successful|makes? it)";
const AT_IT = `(?: (?:at |on |in )?(?:the|this|their|your) ${ROLL})?`;

const OUTCOMES = [
  pattern`^if (?:that|this|it) (?<result>works|fails|succeeds)\b,? (?=\w)(?!out|on|by|to)`,
  pattern`^(?:(?:on|upon|with|if|in case of) (?:an? )?)?(?<result>success(?:ful)?|succeed(?:ed)?|pass(?:ed)?|fail(?:ure|ed)?)(?: ${ROLL})?${MARGIN}${END}`,
  pattern`^(?:on|upon|with|if) (?:an? )?(?<result>success(?:ful)?|fail(?:ure|ed)?|pass)(?: ${ROLL})?${MARGIN}\b(?! (?:by|of|DC)\b)[,:]? ?`,
  pattern`^(?:but )?(?:if|should|when) ${ROLLER} ${DOES}${AT_IT}${MARGIN}(?:[,:] ?|(?= (?:they|you|he|she|the ${HERO}|turn|go)\b) )`,
];
const OUTCOME_CLAUSES = [
  pattern`^you (?<result>pass|succeed|fail)\W?$`,
  pattern`^(?:(?:(?:each|every|any|an?|the|all) )?(?:${HERO}|${HEROES}|creatures?|anyone|everyone|those) (?:who|that)|whoever) ${DOES}${AT_IT}${MARGIN}(?! (?:to|by|on|at|an?|in|through|the)\b)\b`,
  pattern`^(?:an? )?(?<result>success(?:ful)?|fail(?:ure|ed))(?: ${ROLL})? (?:means|reveals|costs|lets|shows|sends|finds)\b`,
];
const OTHER_RESULT = pattern`^(?:on an? )?(?:(?:critical|partial|great|mixed|total|complete|exceptional) (?:success|failure)|fumble|botch|natural \d+)${END}`;

const TURN = "(?:combat )?(?:turn|round)";
const WHICH_TURN = `(?:${TURN} (?<number>${NUMBER})|(?:the )?(?<ordinal>${ORDINAL}) ${TURN}|(?<every>each|every) ${TURN})(?: of (?:the )?(?:combat|fight|battle))?`;
const EDGE =
  "(?:(?:at )?(?:the )?(?<edge>start|beginning|end|top|close) of |(?:in|on|at|during) |(?<after>after) )";
const NOT_SEVERAL = String.raw`(?!\w| ?(?:and|or|to|[,–-]) ?(?:${NUMBER}|${ORDINAL}|${TURN}|every|each)(?! [a-z]{3})| (?:after|from|onwards?|thereafter|that|until)\b|\+| and (?:every|each|after))`;
const EVENTS = [
  pattern`^event(?: \d+)?[:.,]? ?[(—–-]? ?${EDGE}?${WHICH_TURN}${NOT_SEVERAL}\)?[,:.]? ?[—–-]? ?`,
  pattern`^${EDGE}${WHICH_TURN}${NOT_SEVERAL}[,:.]? ?[—–-]? ?`,
  pattern`^${WHICH_TURN}(?:(?:,| \() ?(?:at the )?(?<edge>start|end)\)?)?${NOT_SEVERAL}${END}`,
];

const NARRATOR = "(?:narrator|GM|DM|game ?master|referee|keeper)(?:'s)?";
const NUMBERED = String.raw`(?: (?:no\.? ?|#)?(?:\d{1,2}|[A-F]\b|${NUMBER}))?`;
const SIMPLE: [Exclude<Label["kind"], "outcome" | "event">, RegExp][] = [
  ["list", pattern`^(?:(?:special|${NARRATOR}) actions|(?:combat |timed |special )?events)${END}$`],
  ["action", pattern`^(?:special action${NUMBERED}|action \d{1,2})(?:${END}| (?=[("“]))`],
  ["narrator action", pattern`^${NARRATOR} action${NUMBERED}(?:${END}| (?=[("“]))`],
  [
    "cue",
    pattern`^(?:read[ -](?:aloud|out)(?: text)?|boxed text|box text|to (?:the )?players|read to the players)${END}`,
  ],
  [
    "cue",
    pattern`^(?:(?:then |now )?read|say|tell the players|narrate)(?: (?:or paraphrase|this|the following|the text below|text|aloud|out|loud|to the (?:players|table)))*: ?`,
  ],
  [
    "aside",
    pattern`^(?:(?:${NARRATOR}) (?:note|tip|only)s?|(?:notes? )?(?:for|to) the ${NARRATOR}|(?:designer|author)'s note|note|tip|sidebar|${NARRATOR}) ?(?:[:—–]|\.?$)`,
  ],
  [
    "regardless",
    /^(?:either way|in (?:either|any) case|in both cases|regardless|whatever (?:the|happens)|whether|after(?:wards?| that)|win or lose|pass or fail)\b/i,
  ],
  ["otherwise", /^(?:otherwise|if not)[,:]? ?/i],
  [
    "condition",
    /^(?:but |however, )?(?:if|should) [^,:]{3,200}(?:[,:]|(?= (?:then|turn to|go to)\b)) ?/i,
  ],
];

const ANNOUNCES_LIST = pattern`(?:^|\b(?:these|following|two|three) )(?:(special)|${NARRATOR}) actions(?: [a-z ]{1,25})?${END}$`;

/** A sentence that ends by asking for what follows to be read out. */
export const ENDS_IN_CUE =
  /\bread(?: or paraphrase)?(?: (?:this|the following|the (?:text|passage|box(?:ed text)?)(?: below)?|text|passage|aloud|out|loud|to (?:the players|them)))*:$|\bread(?: or paraphrase)? (?:the following|this)(?: \w+){0,4}\.$/i;

/** What the items are that follow words such as "Special actions" or "…one of these special actions:". */
export function listAnnounced(words: string): "action" | "narrator action" | undefined {
  const [found, special] = ANNOUNCES_LIST.exec(words.slice(-60)) ?? [];
  if (!found) return undefined;
  return special ? "action" : "narrator action";
}

export function labelOf(words: string): Label | undefined {
  const start = words.slice(0, 300);
  const other = OTHER_RESULT.exec(start);
  if (other) return { kind: "outcome", result: null, length: other[0].length };
  for (const form of [...OUTCOMES, ...OUTCOME_CLAUSES]) {
    const match = form.exec(start);
    if (!match) continue;
    const { result = "", margin } = match.groups ?? {};
    const word = /fail|unsucc/i.test(result) ? "failure" : "success";
    return {
      kind: "outcome",
      result: margin ? `${word} by ${numberOf(margin)}` : word,
      length: match[0].length,
      isClause: OUTCOME_CLAUSES.includes(form),
    };
  }
  for (const form of EVENTS) {
    const match = form.exec(start);
    if (!match) continue;
    const { edge = "", after, number, ordinal } = match.groups ?? {};
    const turn = number ?? ordinal;
    const line = `at ${after || /end|close/i.test(edge) ? "end" : "start"} of turn`;
    return {
      kind: "event",
      line: turn ? `${line} ${numberOf(turn)}` : line,
      length: match[0].length,
    };
  }
  for (const [kind, form] of SIMPLE) {
    const match = form.exec(start);
    if (match) return { kind, length: match[0].length };
  }
  return undefined;
}
