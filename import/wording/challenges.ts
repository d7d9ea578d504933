// "Each hero must pass a Climbing [4] challenge", "DC 13 Dexterity check" and the like.
import {
  AMOUNT,
  everywhere,
  formulaOf,
  type Found,
  foundAt,
  HERO,
  HEROES,
  pattern,
} from "./amounts.ts";
import { isDenied, isOnlyMentioned } from "./denials.ts";
import { ABILITY, D20_SKILL, type Dice, POOL_SKILL, skillId, skillWords } from "./skills.ts";

export interface Challenge extends Found {
  line: string;
  skills: string[];
  who: "one" | "each" | "joint" | null;
  /** The book leaves it to the players whether to try. */
  isOptional: boolean;
  /** What the author should look at. */
  doubt?: string;
}

const ROLL = String.raw`(?:challenge|check|test|roll|saving throw|save)s?\b`;
const OR = "(?:,? or (?:an? )?| ?/ ?|, )";
const KIND = "(?:(?:joint|group|secret|single|individual|combined) )";
const FILLER =
  "an?|the|each|every|this|that|another|any|one|joint|group|secret|single|successful|failed|same|second|first|next|their|your|his|her|and|or|to|of|on|with|for|at|is|in|skill|ability|hard|easy|difficult|simple|pass|make|spell|no|must|dc";
/** A word that may be the name of a skill of the book's own. */
const OWN_SKILL = String.raw`(?!(?:${FILLER})\b|${ROLL})[a-zà-ÿ][a-zà-ÿ'-]{2,24}`;

const listOf = (skill: string): string => String.raw`\b(?<skills>${skill}(?:${OR}${skill}){0,3})`;

const POOL = listOf(POOL_SKILL);
const ANY_POOL = listOf(`(?:${POOL_SKILL}|${OWN_SKILL})`).replace(OR, "(?: or | ?/ ?)");
const TARGET = `(?<target>${AMOUNT})`;
const LEVEL = "(?:difficulty|target(?: number)?|TN|threshold)(?: of|:| is)?";
const BRACKETS = String.raw`\[ ?(?:${LEVEL} )?${TARGET}(?: success(?:es)?)? ?\]`;
const PARENTHESES = String.raw`\( ?(?:${LEVEL} )?${TARGET}(?: success(?:es)?)? ?\)`;
const POOL_FORMS = [
  pattern`${POOL}(?: ${ROLL})?:? ?${BRACKETS}(?:[ -]${ROLL})?`,
  pattern`${POOL} ?${PARENTHESES} ${ROLL}`,
  pattern`${POOL} ${ROLL} ?${PARENTHESES}`,
  pattern`^${KIND}?${POOL} ?${PARENTHESES}(?= ?[:—–]| - |\. ?$)`,
  pattern`(?<=\b${ROLL}(?::| of| on| in| your| their| against)? ${KIND}?)${POOL} ?${PARENTHESES}`,
  pattern`(?<=\b${ROLL}(?::| of) ${KIND}?)${POOL},? ${TARGET}`,
  pattern`${POOL} ${TARGET} ${ROLL}`,
  pattern`${POOL}(?: ${ROLL})?,? (?:(?:with|at|against|of) )?(?:an? )?${LEVEL} ${TARGET}`,
  pattern`${POOL}(?: ${ROLL})?,? (?:and )?(?:needs?|needing|requires?|requiring|scores?|scoring|with|of) (?:at least )?${TARGET} success(?:es)?`,
  pattern`(?<=\b(?:needs?|score|roll|get) (?:at least )?)${TARGET} success(?:es)? (?:in|on|with) (?:an? )?${POOL}(?: ${ROLL})?`,
  pattern`\b${LEVEL} ${TARGET} ${POOL} ${ROLL}`,
  pattern`${ANY_POOL} ?${BRACKETS} ${ROLL}`,
  pattern`(?<=\b(?:an?|joint) )${ANY_POOL} ${ROLL} ?${BRACKETS}`,
];

const INNER = String.raw`(?: ?\((?!DC)[a-z' ,/]{3,40}\))?`;
const D20 = listOf(`${D20_SKILL}\\b${INNER}`);
const ANY_D20 = listOf(`(?:${D20_SKILL}\\b|${OWN_SKILL})${INNER}`);
const DC = String.raw`\b(?:DC|difficulty class)(?: of|:| is)?[ -]?(?<target>\d{1,2})(?![\w+]|[.,/–-]\d| ?\+| plus\b| or \d)`;
const D20_FORMS = [
  pattern`${DC},? ${KIND}?(?:basic )?${D20}(?: (?:group |ability |skill )?${ROLL})?`,
  pattern`${D20}(?: (?:group )?${ROLL})? ?[([]${DC}[)\]]?(?: ${ROLL})?`,
  pattern`${D20}(?: (?:group )?${ROLL})?[,:]? (?:(?:at|against|vs\.?|versus|with|[—–-]) )?(?:an? )?${DC}(?: ${ROLL})?`,
  pattern`${DC} ${ANY_D20} ${ROLL}`,
  pattern`(?<=\ban? )${ANY_D20} ${ROLL} ?\(${DC}\)`,
];

const FORMS: Record<Dice, RegExp[]> = { pool: POOL_FORMS, d20: D20_FORMS };
const MAY_HOLD: Record<Dice, RegExp> = {
  pool: pattern`[[(]|\b(${ROLL}|success|difficulty|target|TN\b)`,
  d20: /\bDC|difficulty class/i,
};

const JOINT = pattern`\b(joint(ly)?|group (${ROLL}|DC|${D20_SKILL}|${POOL_SKILL})|together|combined|collective(ly)?|as a group|between them)\b`;
const EACH = pattern`\b(each|every(one|body)?|all (the |of the )?(${HEROES}|of (you|them)|must|make)|(you|they|${HEROES}) (must )?all)\b(?! (turn|round|hour|day|time|minute))`;
const SOME = pattern`\b(any(one|body)|any (${HERO}|creature)|whoever|those|(each|every) (${HERO}|creature)|every(one|body)|${HEROES}|creatures) (who|that|with|within|in|on|near|standing|caught|\w+ing)\b|\bwhoever\b`;
const PLURAL = pattern`\b(${HEROES}|they|anyone|any (${HERO}|creature)) (must|have to|need|make|face|attempt|should|roll|take|now|then)\b|\b(have|ask|let) the ${HEROES}\b`;
const ONE = pattern`\b(one|another|a single|a different) (of (the ${HEROES}|them|you)|(other )?${HERO})\b`;
const OPTIONAL = /\b(can(?!'t)|may|could(?!n't)|if|unless|wish(es)? to|wants? to)\b/i;
const MODIFIER = pattern`^,? (?:with|at) (?:an? )?((?:dis)?advantage|[+−–-]\d{1,2} (?:dice|die))(?= ?[.,;:]|$| (?:to|or)\b)`;
const IS_D20_SKILL = pattern`^${D20_SKILL}$`;
const SKILL_JOINER = everywhere(pattern`${OR}(?![^(]*\))`);

/** "Wisdom (Perception)" is Perception, and "Dexterity (thieves' tools)" is Dexterity. */
function skillsIn(list: string): string[] {
  const ids = list.split(SKILL_JOINER).flatMap((typed) => {
    const [, outer = typed, inner = ""] = /^(.*?) ?\((.*)\)$/.exec(typed) ?? [];
    const named = inner.split(SKILL_JOINER);
    const isSkill =
      pattern`^${ABILITY}$`.test(outer) && named.every((one) => IS_D20_SKILL.test(one));
    return (isSkill ? named : [outer]).map(skillId);
  });
  return [...new Set(ids)];
}

function firstRoll(
  sentence: string,
  dice: Dice,
): (Found & { skills: string[]; target: string | null }) | null {
  if (!MAY_HOLD[dice].test(sentence)) return null;
  const [match] = FORMS[dice]
    .flatMap((form) => {
      const found = form.exec(sentence);
      return found ? [found] : [];
    })
    .sort((a, b) => a.index - b.index || b[0].length - a[0].length);
  if (!match) return null;
  const { skills = "", target = "" } = match.groups ?? {};
  return { ...foundAt(match), skills: skillsIn(skills), target: formulaOf(target) };
}

export function namesRoll(words: string, dice: Dice): boolean {
  return firstRoll(words, dice) !== null;
}

function isIdle(sentence: string, roll: Found): boolean {
  return isDenied(sentence, roll) || isOnlyMentioned(sentence, roll);
}

/** Whether the sentence names a roll and does not ask for it. */
export function namesIdleRoll(sentence: string, dice: Dice): boolean {
  const roll = firstRoll(sentence, dice);
  return !!roll && isIdle(sentence, roll);
}

function whoRolls(sentence: string, { from, to }: Found): Challenge["who"] {
  const before = sentence.slice(0, from);
  if (
    JOINT.test(sentence.slice(0, to)) ||
    /^\W{0,3}(joint|together|as a group)/i.test(sentence.slice(to))
  )
    return "joint";
  // In "If the heroes are seen, one of them must…", the last clause tells.
  for (const words of [before.slice(before.lastIndexOf(", ") + 1), before]) {
    if (ONE.test(words)) return "one";
    if (/\b(whoever|any(one|body))\b.* (can|may)\b(?!')/i.test(words)) return null;
    if (EACH.test(words) || PLURAL.test(words) || SOME.test(words)) return "each";
    if (pattern`\b(the|a|that) ${HERO}\b`.test(words)) return null;
  }
  return pattern`^\W{0,3}((for|from|by) )?(each|every(one)?)\b(?! (turn|round|hour|day|time))`.test(
    sentence.slice(to),
  )
    ? "each"
    : null;
}

/** The first challenge in a sentence. Null also if its parts cannot be one statement. */
export function challengeIn(sentence: string, dice: Dice, hasHero: boolean): Challenge | null {
  const first = firstRoll(sentence, dice);
  if (!first?.target || /d\d/.test(first.target) || isIdle(sentence, first)) return null;
  let { to, skills } = first;
  for (let other; (other = firstRoll(sentence.slice(to), dice)); to += other.to) {
    if (!/^,? ?(or|\/) ?(an? )?(successful )?$/i.test(sentence.slice(to, to + other.from))) break;
    if (other.target !== first.target) return null;
    skills = [...new Set([...skills, ...other.skills])];
  }
  const [modifier = "", change] = MODIFIER.exec(sentence.slice(to)) ?? [];
  const before = sentence.slice(0, first.from);
  const who = whoRolls(sentence, { from: first.from, to });
  const words = [
    /\bsecret(ly)?\b(?! (door|passage|compartment|room|panel|drawer|stair))/i.test(
      before.slice(-30),
    )
      ? "secret challenge"
      : "challenge",
    who === "one" && !hasHero ? null : who,
    skills.map(skillWords).join(" or "),
    `[${first.target}]`,
    change && `with ${change.toLowerCase().replace(/[−–]/, "-")}`,
  ];
  let doubt: string | undefined;
  if (who === "each" && SOME.test(before))
    doubt =
      "Every hero now rolls. If only some should, put the challenge under `pick 0 to 8 heroes`.";
  if (who === "joint" && dice === "d20")
    doubt = "A joint challenge takes the best score. If half must succeed, write it another way.";
  return {
    from: first.from,
    to: to + modifier.length,
    line: words.filter(Boolean).join(" "),
    skills,
    who,
    isOptional:
      OPTIONAL.test(before) ||
      /^[^.;]{0,40}\b(if (they|he|she|you) (wish|want|choose|tr[yi]))/i.test(sentence.slice(to)),
    doubt,
  };
}
