// "Each hero loses 1 Stamina point" and the like.
import {
  AMOUNT,
  amountOf,
  DICE,
  everywhere,
  type Found,
  foundAt,
  HERO,
  HEROES,
  pattern,
} from "./amounts.ts";
import type { Challenge } from "./challenges.ts";
import { isDenied } from "./denials.ts";

/** Whom the words around a sentence are about. */
interface Cast {
  /** There is `the hero`. */
  hasHero: boolean;
  /** The block runs once for each hero who rolled. */
  isForEach: boolean;
  /** In a combat, the `who` for an opponent whom these words name. */
  opponent?: (words: string) => string | undefined;
}

export interface Gain extends Found {
  line: string;
  doubt?: string;
}

const UNITS: [stat: string, words: string][] = [
  [
    "stamina",
    String.raw`stamina|hit points?|hp|health|(?:(?!less|more|extra|fewer|additional|bonus)[a-z]+ )?damage`,
  ],
  ["fate", "fate"],
  ["gold", "gold(?: pieces?| coins?)?|gp"],
  ["xp", "xp|experience"],
];
const UNIT = String.raw`(?:points? of )?(?<unit>${UNITS.map(([, words]) => words).join("|")})(?: points?)?\b`;
const LOSS = "los(?:es?|ing)|tak(?:es?|ing)|suffer(?:s|ing)?|pays?|deduct|subtract|forfeits?";
const GAIN =
  "(?:re)?gain(?:s|ing)?|recover(?:s|ing)?|receives?|heals?|earns?|gets?|finds?|restores?|(?:is|are) (?:awarded|paid|given)";
const QUANTITY = String.raw`(?:\d+ \((?<dice>${DICE}(?: ?[+−–-] ?\d+)?)\)|\[?(?<amount>${AMOUNT})\]?|(?<one>an?|another)(?= point| \w+ point)|(?<all>all(?: of)?(?: their| his| her| your| his or her)?(?: lost)?))`;
const CHANGE = everywhere(
  pattern`\b(?:(?<loss>${LOSS})|${GAIN}) (?:back |another (?=\d)|a further |an (?:additional|extra) )?${QUANTITY} (?:more |additional |extra )?${UNIT}`,
);
const MORE = pattern`^(?:,| and|, and) ${QUANTITY} ${UNIT}`;
const AWARD = pattern`^(?:award|give|grant) (?<who>yourself|each ${HERO}|every ${HERO}|everyone|the ${HEROES}|the party) ${QUANTITY} ${UNIT}`;

/** Words that make an amount depend on something more. */
const HEDGE =
  /\b(if|unless|until|whenever|per|for (each|every)|(each|every) (turn|round|hour|minute|day|night|time)|half|halved?|instead|up to|at most|maximum|not|never|cannot|can|may|might|could|would|either|except|only|split|divided|shared|temporary|with(out)? (an?|the|no) \w+ (loses?|gains?|takes?))\b|n't\b/i;

const NO_ONE = pattern`\b(?:nobody|no[ -]one|none|neither|no ${HERO})\b[^,;:]*$`;

const ROLLED = String.raw`(?: (?:who|that) (?:fails?|failed|succeeds?|succeeded|pass(?:es|ed)?)(?: (?:at |on |in )?(?:the|this|their) \w+(?: throw)?)?)`;
const SUBJECTS: [who: string, words: string][] = [
  [
    "rolled",
    `(?:(?:each|every|any|an?|the) )?(?:${HERO}|${HEROES}|creature|anyone|everyone|those)${ROLLED}|whoever (?:fails|succeeds|passes)|(?:each |a |the )?(?:failing|successful) ${HERO}`,
  ],
  ["each other hero", `(?:each|every) other ${HERO}|all (?:the )?other ${HEROES}|everyone else`],
  [
    "each hero",
    `(?:each|every) (?:${HERO}|one of (?:you|them)|of (?:you|them|the ${HEROES})|member of the party)|all (?:of )?(?:the )?${HEROES}|every(?:one|body)|all of (?:you|them)|(?:you|they|the ${HEROES}) (?:all|each)|each`,
  ],
  ["the party", "the (?:whole )?(?:party|group)"],
  ["the heroes", `(?:the )?${HEROES}`],
  ["a random hero", `(?:a|one) random(?:ly chosen)? ${HERO}`],
  ["one hero", `one (?:${HERO}|of (?:you|them|the ${HEROES}))`],
  ["start player", "(?:the )?start(?:ing)? player"],
  ["the hero", `(?:the|that|this|a) (?:${HERO}|creature|victim)|he or she|he|she`],
  ["they", "they"],
  ["you", "you(?:rself)?"],
];
const SUBJECT = everywhere(
  pattern`(?<=^|[,;:—–(] ?|\b(?:and|but|so|then|as|while) )(?:${SUBJECTS.map(([, words]) => `(${words})`).join("|")})\b(?!')`,
);
const ADVERBS =
  "(?: ?(?:each|all|also|then|now|must|will|immediately|automatically|still|promptly|instantly))*";
/** Between a subject and its verb there may be other verbs of the same subject. */
const SAME_SUBJECT = pattern`^${ADVERBS} $|^ (?!who|that|which|with|in\b|on\b|near|\w+ing\b).*(?:\band|,|\bbut|\bthen)${ADVERBS} $`;
const OTHER_SUBJECT = /(?:\band|\bbut|[,;]) (?:the|an?|its|his|her|their) \w+ (?:\w+ )?\w+s\b/i;

/** "" stands for no subject, as in "Lose 2 Stamina". */
function subjectOf(before: string): string | undefined {
  if (pattern`(^|[:;.—–] ?)${ADVERBS} ?$`.test(before)) return "";
  const match = [...before.matchAll(SUBJECT)].at(-1);
  const between = match && before.slice(foundAt(match).to);
  if (!match || !between || !SAME_SUBJECT.test(between) || OTHER_SUBJECT.test(between))
    return undefined;
  const [who] = SUBJECTS[match.slice(1).findIndex(Boolean)] ?? [];
  // Only at the start of a sentence has "a hero who fails" put it under that result.
  return who === "rolled" && match.index > 0 ? undefined : who;
}

function whoOf(
  subject: string,
  stat: string,
  isEach: boolean,
  cast: Cast,
): { who: string; doubt?: string } | null {
  const isGroup = subject === "the party" || subject === "the heroes";
  if (cast.isForEach && (isGroup || subject === "each hero"))
    return {
      who: "the hero",
      doubt: "This block runs for each hero with this result, so it now changes only that hero.",
    };
  if (cast.hasHero && ["rolled", "the hero", "they", "you", ""].includes(subject))
    return { who: "the hero" };
  if (["rolled", "the hero"].includes(subject) || (subject === "each other hero" && !cast.hasHero))
    return null;
  if (!isGroup && !["they", "you", ""].includes(subject)) return { who: subject };
  if (stat === "gold" && !isEach) return { who: "the party" };
  return subject === "the party" && stat === "xp" && !isEach ? null : { who: "each hero" };
}

function lineOf(
  match: RegExpExecArray,
  isLoss: boolean,
  who: (stat: string) => ReturnType<typeof whoOf>,
): Omit<Gain, keyof Found> | null {
  const { dice, amount, one, all, unit = "" } = match.groups ?? {};
  const [stat = ""] = UNITS.find(([, words]) => pattern`^(?:${words})$`.test(unit)) ?? [];
  const isDamage = /damage/i.test(unit);
  const subject = who(stat);
  const value = one ? "1" : amountOf(dice ?? amount ?? "");
  if (!subject || (/^tak/i.test(match[0]) && !/damage|hit points|hp/i.test(unit))) return null;
  const isHealing = /^(re(gain|cover|store)|heal)/i.test(match[0]);
  if (all)
    return isHealing && stat === "stamina"
      ? { ...subject, line: `${subject.who} regains all stamina` }
      : null;
  const verb = isLoss || (isDamage && !isHealing) ? "loses" : "gains";
  return value ? { line: `${subject.who} ${verb} ${value} ${stat}`, doubt: subject.doubt } : null;
}

function isSpared(sentence: string, change: RegExpExecArray): boolean {
  return NO_ONE.test(sentence.slice(0, change.index)) || isDenied(sentence, foundAt(change));
}

/** Whether the sentence names gains or losses only to say that they do not happen. */
export function deniesGains(sentence: string): boolean {
  const changes = [...sentence.matchAll(CHANGE)];
  return changes.length > 0 && changes.every((change) => isSpared(sentence, change));
}

export function gainsIn(sentence: string, cast: Cast): Gain[] {
  if (HEDGE.test(sentence.replace(pattern` (per|for each|for every) ${HERO}\b(?= \w)`, "")))
    return [];
  const award = AWARD.exec(sentence);
  const gains: Gain[] = [];
  for (const match of award ? [award] : sentence.matchAll(CHANGE)) {
    if (isSpared(sentence, match)) continue;
    const before = award ? `${award.groups?.who} ` : sentence.slice(0, match.index);
    const opponent = cast.opponent?.(before);
    const subject = subjectOf(before);
    const isEach = /\b(each|apiece)\b/i.test(sentence);
    const who = (stat: string): ReturnType<typeof whoOf> => {
      if (opponent) return stat === "stamina" ? { who: opponent } : null;
      return subject === undefined ? null : whoOf(subject, stat, isEach, cast);
    };
    const parts: Gain[] = [];
    let from = match.index;
    for (let part: RegExpExecArray | null = match; part; part = MORE.exec(sentence.slice(from))) {
      const line = lineOf(part, !!match.groups?.loss, who);
      if (line) parts.push({ line: line.line, doubt: line.doubt, from, to: from + part[0].length });
      from += part[0].length;
    }
    if (/^,? or\b/i.test(sentence.slice(from))) return [];
    gains.push(...parts);
  }
  return gains;
}

const ON_FAILURE = pattern`^ ?(?:to [^,.;]{1,80}?)?,? or (?:else )?(?=\w)|^[,;] (?:and )?(?:those|anyone|any ${HERO}) who (?:do(?:es)?(?:n't| not)|fails?) `;
const FAILED_SAVE = /^, (?=taking|losing)(.{1,80}?) on a fail(?:ed \w+(?: throw)?|ure)/i;

/** What follows a challenge in its own sentence, as in "or take 2d6 damage". */
export function lossesOnFailure(sentence: string, { to, who, isOptional }: Challenge): Gain[] {
  // "They can roll, or pay" is a choice.
  if (isOptional && /^,? or pay/i.test(sentence.slice(to))) return [];
  const rest = sentence.slice(to);
  const start = ON_FAILURE.exec(rest)?.[0].length;
  const clause = start ? rest.slice(start) : (FAILED_SAVE.exec(rest)?.[1] ?? "");
  const cast = { hasHero: who !== "joint", isForEach: false };
  for (const subject of ["", who === "joint" ? "each hero " : "the hero "]) {
    const shift = to + (start ?? ", ".length) - subject.length;
    const gains = gainsIn(subject + clause, cast);
    if (gains.length > 0)
      return gains.map((gain) => ({ ...gain, from: gain.from + shift, to: gain.to + shift }));
  }
  return [];
}
