import { foundAt, HEROES, pattern } from "./amounts.ts";
import { isDenied } from "./denials.ts";

export type Outcome = "victory" | "defeat" | null;

const STORY = "(?:adventure|story|quest|game|journey|tale|scenario)";
const ENDS = pattern`^the end\b(?! of| is| wall)(?:\W*$| ?[(:—–-])|^game over\b|^(?:victory|defeat)[.!]$|\b(?:the|your|their|this) ${STORY} (?:ends|is over|has ended|is at an end|is (?:won|lost)|comes to an end)\b(?! (?:when|if|once|after|as soon))|\b(?:ends|concludes|is the end of) (?:the|your|their) ${STORY}\b|\b(?:you|the ${HEROES}|they) (?:have )?(?:won|lost|win|lose) the ${STORY}\b|^(?:you|the ${HEROES}) have (?:won|lost)[.!]|^you (?:win|lose|have died|are dead)[.!]`;
const TITLE =
  /^(?:the end|(?:\w+ )?endings?|victory|defeat|epilogue|conclusion|game over)\b(?! of)/i;

const PARTY_DOWN =
  /\b(all|every(one)?|whole party)\b.{0,40}\b(unconscious|falls?|defeated|down|die)\b/i;

/** Whether a sentence ends the game. That it is lost when all have fallen is the rule anyway. */
export function endingIn(sentence: string, condition = ""): "sure" | "possible" | null {
  const match = ENDS.exec(sentence);
  if (!match || PARTY_DOWN.test(`${condition} ${sentence}`)) return null;
  if (isDenied(sentence, foundAt(match))) return "possible";
  return /\b(if|unless|when|until|may|might|can|could|should|case)\b/i.test(sentence)
    ? "possible"
    : "sure";
}

export function isEndingTitle(title: string): boolean {
  return TITLE.test(title);
}

/** Null unless the words say plainly one or the other. */
export function outcomeOf(words: string): Outcome {
  const isWon = /\b(victor(y|ious)|won|wins?|triumph(ant)?|success(fully)?|good ending)\b/i.test(
    words,
  );
  const isLost = /\b(defeat|lost|lose|fail(ure|ed)|died|are dead|game over|bad ending)\b/i.test(
    words,
  );
  if (isWon === isLost) return null;
  return isWon ? "victory" : "defeat";
}
