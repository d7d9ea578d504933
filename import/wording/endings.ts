import { HEROES, pattern } from "./amounts.ts";

export type Outcome = "victory" | "defeat" | null;

const STORY = "(?:adventure|story|quest|game|journey|tale|scenario)";
const ENDS = pattern`^the end\b(?! of| is| wall)(?:\W*$| ?[(:—–-])|^game over\b|^(?:victory|defeat)[.!]$|\b(?:the|your|their|this) ${STORY} (?:ends|is over|has ended|is at an end|is (?:won|lost)|comes to an end)\b(?! (?:when|if|once|after|as soon))|\b(?:ends|concludes|is the end of) (?:the|your|their) ${STORY}\b|\b(?:you|the ${HEROES}|they) (?:have )?(?:won|lost|win|lose) the ${STORY}\b|^(?:you|the ${HEROES}) have (?:won|lost)[.!]|^you (?:win|lose|have died|are dead)[.!]`;
const TITLE =
  /^(?:the end|(?:\w+ )?endings?|victory|defeat|epilogue|conclusion|game over)\b(?! of)/i;

export function endsAdventure(sentence: string): boolean {
  return ENDS.test(sentence.trim());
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
