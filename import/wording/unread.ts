// What looks like a rule, and what to ask of the author if it was not understood.
import { DICE, HERO, NUMBER, ORDINAL, pattern } from "./amounts.ts";
import { D20_SKILL, POOL_SKILL } from "./skills.ts";

const SKILL = `(?:${POOL_SKILL}|${D20_SKILL})`;
const STAT = "(?:stamina|fate|gold|gp|xp|experience|hit points?|hp|damage)";

export const WANTS_STATS =
  "This looks like a stat block. Declare an `opponent` or a `hero` with these numbers.";
export const WANTS_CHALLENGE =
  "This looks like a challenge. Write it as `challenge SKILL [TARGET]`.";

export const WANTS_NOTHING =
  "This seems to deny a rule or only to mention it, so it stays a note. If it does apply, write it.";

const RULES: [RegExp, string][] = [
  [
    pattern`\b(?:defen[cs]e|armou?r class|AC)\b:? ?\d|\b(?:attack|stamina|hit points)\b:? [+[]?\d|\d to hit\b`,
    WANTS_STATS,
  ],
  [
    pattern`\bDC ?\d|[a-z] ?\[(?!\^)[^[\]]{0,40}(?:\d|heroes)[^[\]]{0,40}\]|\b${SKILL}\)? (?:challenge|check|test|roll|save)s?\b|\b${SKILL} ?\(\d{1,2}\)|\bsaving throws?\b|\b(?:pass|fail|make|attempt|face|repeat)e?s? (?:an?|the) (?:\w+ )?(?:challenge|check)\b|\b(?:test|roll) (?:your|their|for|against) (?:${SKILL}|luck|skill)\b|\bpassive (?:wisdom|perception)|\bdifficulty (?:of )?\d|\b${NUMBER} successes`,
    WANTS_CHALLENGE,
  ],
  [
    pattern`(?:\b${NUMBER}|\d\)?|\]) (?:\w+ ){0,2}${STAT}\b|\b(?:los|gain|regain|recover|deduct|add|restor)\w* (?:\w+ ){0,4}(?:stamina|fate|hit points|xp)\b|\b(?:los|gain)\w* (?:\d|${NUMBER} (?:\w+ )?points?)|\b${STAT} (?:equal to|is (?:reduced|halved))|\bhalf (?:as much|(?:the |that )?damage)`,
    "This looks like a gain, a loss or a price. Write who gains or loses what, as in `each hero loses 1 stamina`.",
  ],
  [
    pattern`\b${DICE}\b|\broll (?:an?|one|two|the) (?:\w+-sided )?(?:die|dice)\b(?! (?:fewer|less|more))`,
    "This asks for dice. Write a `roll` with its rows, or use the dice as an amount.",
  ],
  [
    pattern`[+−–-]\d+ (?:dice|die|bonus|penalty|to|on)\b(?<!\d.\d+ \w+)|\b${NUMBER} (?:(?:extra|more|fewer|less|additional|bonus) )?(?:dice|die)\b|\b(?:attack|defen[cs]e|damage|stamina) (?:\w+ ){1,2}(?:by|to) \d|\b(?:double|extra) damage|\b(?:with|has|have|gains?|at|grants?) (?:dis)?advantage\b|\b(?:gain|receive|get)s? the [\w' -]{2,30} (?:card|condition|item|ability)\b|\b(?:is|are|be|becomes?) (?:knocked prone|poisoned|restrained|stunned|paraly[sz]ed|blinded)\b`,
    "This looks like a modifier or a card. Add `with` to a challenge, or declare a card and have a hero gain it.",
  ],
  [
    pattern`\b(?:combat|fight|battle) (?:ends|is over|lasts) (?:when|after|if|once|as soon|at|until|for)|\b(?:turn|round) \d|\b${ORDINAL} (?:turn|round)\b(?! of the (?!fight|combat))|\b(?:each|every) (?:turn|round)\b|\b(?:special|narrator) action\b|\b(?:loses?|miss(?:es)?) (?:\w+ ){1,3}(?:action|turn|attack)\b|\b(?:combat|fight|battle) ends\b|\battacks twice\b|\bimmune to\b|\b(?:always |only )?attacks the ${HERO} (?:with|who)`,
    "This looks like a rule of a combat. Write it as an event, an `action`, an `ends when` or a line of the opponent.",
  ],
];

export function wantedFor(words: string): string | undefined {
  return RULES.find(([form]) => form.test(words))?.[1];
}
