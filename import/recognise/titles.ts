// What the words of a heading say of its part in the book.
import { hasWords } from "../book/text.ts";
import { NUMBER, ORDINAL, pattern } from "../wording/amounts.ts";

const NUMERAL = String.raw`(?:${NUMBER}|[IVX]{1,5}\b|the ${ORDINAL})`;
const GAP = String.raw`(?:$| ?[:.—–-] ?| (?=[A-Z"“]))`;

export const ACT_TITLE = pattern`^(?:(?:act|chapter|part|book) ${NUMERAL}|(?:the )?${ORDINAL} act)${GAP}`;
export const SCENE_TITLE = pattern`^(?:scene|encounter|area|room|section|location) (?:${NUMERAL}(?:\.\d+)?|[A-Z]\d+)[a-z]?${GAP}`;
export const NUMBER_ALONE = /^(?:[§#] ?|[—–-] |\[)?\d{1,4}(?:\.| [—–-]|\])?$/;
export const NUMBERED_TITLE = /^[§#]? ?[A-Z]?\d{1,4}[a-z]?(?:[.:)]| )/;

export const BYLINE = /^(?:[Ww]ritten by|[Bb]y|BY) (\p{Lu}[\p{L} .'&-]{1,50}\p{L})$/u;

/** Without its number, if it has more than that. */
export function shortTitle(title: string): string {
  const [number = ""] =
    SCENE_TITLE.exec(title) ?? ACT_TITLE.exec(title) ?? NUMBERED_TITLE.exec(title) ?? [];
  return title.slice(number.length).trim() || title;
}

/** Wherever it stands, this is to look things up in. */
export const REFERENCE_TITLE =
  /^(?:appendix|appendices|bestiary|credits|acknowledge?ments|licen[cs]e|legal|glossary|index$|(?:table of )?contents|handouts?$|pre-?gen|(?:monsters|opponents|creatures|npcs|cast)$|stat blocks|statistics|about the author)/i;
/** Before the story, this is about the game. */
export const RULES_TITLE =
  /\b(?:rules?|how to|how (?:it|this|the \w+) works?|running (?:the|this)|using this|about this|what you need|getting started|before you (?:begin|start|play)|for the (?:narrator|gm|dm|game ?master|referee)|playing the game|preparation)\b|^(?:the )?(?:challenges|combats?|fights|dice|skills|fate(?: points)?|stamina|checks|set-?up|heroes|characters)$/i;
/** Before the story, this is for the narrator, unless it has text to read aloud. */
export const PREFACE_TITLE =
  /\b(?:introduction|foreword|preface|background|synopsis|overview|summary|hooks?|story so far|notes?|what is (?:really )?going on)\b/i;
/** A part of a scene. */
export const MINOR_TITLE =
  /^(?:(?:the )?(?:combat|fight|battle|challenge)(?:$| ?[:—–])|(?:tactics|treasure|developments?|rewards?|aftermath|traps?|secrets?|clues?|creatures?|opponents?|enem(?:y|ies)|monsters?|actions|reactions|traits|exits|choices|options|notes?|roleplaying .*|after the (?:fight|combat|battle)|ending the (?:fight|combat))$)/i;

export const SMALL_WORD =
  /^(an?|the|of|in|on|at|to|and|or|for|with|by|from|into|under|over|vs\.?|&|[—–-])$/;

/** Short, with no full stop, and with capitals as a title has them. */
export function looksLikeTitle(line: string): boolean {
  if (line.length > 70 || !hasWords(line) || /[.,;:!?"”]$|[[\]=]/.test(line)) return false;
  const words = line.split(" ");
  return (
    !SMALL_WORD.test(words.at(-1) ?? "") &&
    words.every(
      (word, index) => /^[(“"']?[\p{Lu}\p{N}§]/u.test(word) || (index > 0 && SMALL_WORD.test(word)),
    )
  );
}

export const isNamedPart = (line: string): boolean =>
  line.length < 80 && !/[.,;]$/.test(line) && (ACT_TITLE.test(line) || SCENE_TITLE.test(line));
