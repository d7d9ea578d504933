// Numbers, dice and sums, as books write them.
import { escapeRegExp } from "es-toolkit";

/** A pattern that ignores letter case. Text has single spaces by now. */
export function pattern(parts: TemplateStringsArray, ...inserts: string[]): RegExp {
  return new RegExp(String.raw(parts, ...inserts), "i");
}

export function everywhere(once: RegExp): RegExp {
  return new RegExp(once, `${once.flags}g`);
}

export function anyOf(words: readonly string[]): string {
  return words
    .toSorted((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join("|");
}

/** Where in a sentence something was understood. */
export interface Found {
  from: number;
  to: number;
}

export function foundAt(match: RegExpExecArray): Found {
  return { from: match.index, to: match.index + match[0].length };
}

/** The words with those parts blanked out. */
export function without(words: string, parts: readonly Found[]): string {
  let rest = "";
  for (const { from, to } of parts.toSorted((a, b) => a.from - b.from))
    rest +=
      words.slice(rest.length, from) + " ".repeat(Math.max(0, to - Math.max(from, rest.length)));
  return rest + words.slice(rest.length);
}

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const ORDINALS =
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(
    " ",
  );
const TENS: Record<string, number> = { thirty: 30, forty: 40, fifty: 50, sixty: 60 };

export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})(?!\d)|\d{1,6}|(?:${anyOf([...NUMBER_WORDS, ...Object.keys(TENS)])})\b)`;
export const ORDINAL = String.raw`(?:${anyOf(ORDINALS)}|\d{1,2}(?:st|nd|rd|th))`;
export const HEROES = "(?:heroes|players|characters|adventurers|PCs|party members)";
export const HERO = "(?:hero|player|character|adventurer|PC|party member)";
export const DICE = String.raw`\d{0,2}d\d{1,3}`;

const PARTY_SIZE = String.raw`(?:(?:the )?(?:(?:number|no\.?|#) of (?:the )?${HEROES}(?: in the (?:party|group))?|party size|size of the party|hero count)|${HEROES})`;
const TERM = `(?:${DICE}|${NUMBER}|${PARTY_SIZE})`;
const OPERATOR = "(?:[x×*+−–/÷-]|times|plus|minus|divided by|multiplied by)";
const MULTIPLES: Record<string, string> = {
  twice: "x 2",
  double: "x 2",
  thrice: "x 3",
  half: "/ 2",
};
const PER_HERO = String.raw`(?: (?:per|for each|for every) |/)${HERO}\b`;
const ROUNDED = String.raw`,? (?:\(round(?:ed|ing)? (?:up|down)\)|round(?:ed|ing)? (?:up|down))`;

/** An amount with nothing beside it that would change its value. */
export const AMOUNT =
  String.raw`(?<![\w]|\w[.–/-]|\d,|(?:${NUMBER}|hundred) (?:(?:or|to|and|in|of) )?(?=[a-z])|\d (?:or|to) )` +
  `(?:(?:${anyOf(Object.keys(MULTIPLES))}) (?:of )?)?${TERM}(?: ?${OPERATOR} ?${TERM}){0,3}(?:${PER_HERO})?(?:${ROUNDED})?` +
  String.raw`(?![\w%½]|[.,]\d|-(?!${OPERATOR}| )\w| ?[×*+÷]| x\b| ?[−–/-] ?\d|\/\w| (?:times|plus|minus|per|for each|for every|divided|multiplied|hundred|thousand|dozen)\b| (?:or|to) ${NUMBER}|${ROUNDED})`;

const TOKEN = everywhere(pattern`(${DICE})|(${NUMBER})|(${PARTY_SIZE})|${OPERATOR}`);
const SIGNS: [RegExp, string][] = [
  [/^([x×*]|times|multiplied by)$/i, "x"],
  [/^(\+|plus)$/i, "+"],
  [/^([/÷]|divided by)$/i, "/"],
];

export function numberOf(typed: string): number {
  const word = typed.toLowerCase();
  const index = Math.max(NUMBER_WORDS.indexOf(word), ORDINALS.indexOf(word));
  return index >= 0 ? index : (TENS[word] ?? Number.parseInt(word.replace(",", ""), 10));
}

/** The formula for words that match `AMOUNT`, without brackets. Null for a range such as 2-4. */
export function formulaOf(typed: string): string | null {
  const [, multiple, sum = "", perHero, rounding] =
    pattern`^(?:(${anyOf(Object.keys(MULTIPLES))}) )?(.*?)(${PER_HERO})?(${ROUNDED})?$`.exec(
      typed,
    ) ?? [];
  const tokens = [...sum.matchAll(TOKEN)].map(([token, dice, number, heroes]) => {
    if (dice) return dice.toLowerCase().replace(/^1d/, "d");
    if (number) return String(numberOf(number));
    return heroes ? "heroes" : (SIGNS.find(([signs]) => signs.test(token))?.[1] ?? "-");
  });
  if (multiple) tokens.splice(1, 0, MULTIPLES[multiple.toLowerCase()] ?? "");
  let formula = tokens.join(" ");
  if (/^\d+ [-/] \d/.test(formula)) return null;
  // In "2 + 1 per hero", only the last term is for each hero.
  if (perHero)
    formula = formula.replace(/(\S+)$/, (last) => (last === "1" ? "heroes" : `heroes x ${last}`));
  if (!rounding || !/down/i.test(rounding)) return formula;
  return formula.replace(/\/ \S+/, "$& rounded down");
}

/** A formula as it is written where an amount can stand. */
export function bracketed(formula: string): string {
  return /^\d*d?\d+$/.test(formula) ? formula : `[${formula}]`;
}

export function amountOf(typed: string): string | null {
  const formula = formulaOf(typed);
  return formula && bracketed(formula);
}
