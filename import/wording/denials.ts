// A rule that its sentence denies or only mentions, as in "No DC 10 Strength check is needed".
import { type Found, HERO, HEROES, pattern } from "./amounts.ts";

const NOT = String.raw`(?:\b(?:not|no|never|cannot|nobody|none|nothing|neither|nor|unable)\b|n't\b)`;
export const NEGATION = pattern`${NOT}`;

const CLAUSE_START =
  /^.*(?:[,;:—(]| [–-] |\b(?:and|but|so|then|unless|until|except|otherwise|because|before|only)\b)/i;
/** Words that interrupt a clause and do not end it, as in "Do not, however, call for…". */
const INTERRUPTION = pattern`(?<=\b(?:do|does|should|must|need|will) ?(?:not|n't)|\bnever), [^,]{1,40},|\([^()]*\)`;
/** A negation that only says who or when, as in "Heroes with no rope must…". */
const QUALIFIER = new RegExp(
  pattern`\b(?:who|whoever|that|which|(?:if|when|should)(?: \w+){0,2}?) (?:(?:do|does|did|is|are|has|have|ca|can|wo|will) ?)?(?:not|n't|no)\b|\b(?:with|${HERO}|${HEROES}|anyone|those) no(?:t|thing)?\b|\bnot (?:to|only)\b(?! (?:call|ask|roll|make))|\bno (?:matter|less|fewer|more than)\b`,
  "gi",
);
const WITHOUT =
  /\bwithout (?:\w+ing (?:for |to \w+ |on )?|the need for )?(?:an?|any|the)? ?(?:successful )?$/i;
const WAIVED =
  /\b(?:skips?|ignores?|omit|waive[sd]?|forget|spare[sd]|exempt|avoids?(?= (?:the|an?|any) $)|bypass(?:es)?(?= (?:the|an?|any) $))(?: \w+ing)?(?: from| them)? (?:the|an?|any|this|that) (?:usual )?$|\btoo \w+ for an? $|\b(?:instead of|rather than|in place of)\b/i;
const WAIVED_AFTER = pattern`^\)?(?: (?!to\b|or\b|and\b|if\b|who\b|that\b|which\b)\w+){0,3}? (?:(?:is|are|was|will|would|does|do|should|need|wo|ca|can) ?(?:not|n't|never|no longer) (?:be )?(?:needed|required|necessary|called for|allowed|possible|rolled|made|appl(?:y|ies)|help|work)|(?:is|are|would be) (?:unnecessary|needless|waived|skipped|impossible|pointless|useless))\b`;

const MENTIONED =
  /\b(?:for example|for instance|such as|passive)\b[^,;]*$|\b(?:for example|e\.g\.)|\b(?:earlier|previous|(?:already|previously) (?:passed|failed|made|rolled) an?) $|\b(?:passed|failed|succeeded (?:on|at|in)|made|rolled|attempted) (?:the|that|their) $/i;
const MENTIONED_AFTER =
  /^\)? \(?(?:earlier|(?:described|mentioned) (?:above|earlier|in)|from (?:before|earlier|the (?:last|previous))|(?:they|you) (?:made|passed|failed)|was|were)\b/i;

/** The words of the clause that stand before this offset. */
function clauseBefore(sentence: string, from: number): string {
  return sentence.slice(0, from).replace(INTERRUPTION, "").replace(CLAUSE_START, "");
}

/** Whether the clause says that what stands here does not happen. */
export function isDenied(sentence: string, { from, to }: Found): boolean {
  const clause = clauseBefore(sentence, from).replace(QUALIFIER, "");
  // "It cannot be opened without a check" asks for one.
  if (WITHOUT.test(clause)) return !NEGATION.test(sentence.slice(0, from));
  return NEGATION.test(clause) || WAIVED.test(clause) || WAIVED_AFTER.test(sentence.slice(to));
}

/** Whether the roll is an example, or one that was made somewhere else. */
export function isOnlyMentioned(sentence: string, { from, to }: Found): boolean {
  return MENTIONED.test(sentence.slice(0, from)) || MENTIONED_AFTER.test(sentence.slice(to));
}

/** Whether a link is a way not to go. In "If you have no key turn to 4", it is not. */
export function isForbidden(sentence: string, link: Found): boolean {
  const clause = clauseBefore(sentence, link.from);
  return !/^\W*(?:if|should|when|to)\b/i.test(clause) && isDenied(sentence, link);
}
