// Formatted words, as a flat list that can be cut at any character.

/** A link to another place in the book. */
export interface Jump {
  to: string;
  /** Statements that run when it is followed. */
  sets?: string[];
}

export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  code?: boolean;
  /** A web or mail address. */
  url?: string;
  jump?: Jump;
  picture?: { address: string; alt: string };
  /** Script to print as it is, such as `{gold}`. */
  braces?: string;
}

/** White space is single, and is one of a space, a no-break space, "\n" and `BREAK`. */
export type Text = Run[];

/** A line break that the author asked for. "\n" is one that may only be where the line was full. */
export const BREAK = "\v";
/** Stands around words that are struck out, as in Markdown. */
export const STRUCK = "~~";
/** The text of a run that is a picture or braces. */
export const OBJECT = "\ufffc";

export function typed(text: Text): string {
  return text.map((run) => run.text).join("");
}

export function oneLine(text: Text): string {
  return typed(text).replace(/[^\S ]/g, " ");
}

/** The words to match against. Each character keeps its offset. */
export function plain(text: Text): string {
  return oneLine(text).replaceAll("’", "'");
}

/** The parts between these offsets, which go up. */
export function cut(text: Text, offsets: readonly number[]): Text[] {
  const parts: Text[] = [[]];
  let start = 0;
  for (const run of text) {
    let from = 0;
    for (let next; (next = offsets[parts.length - 1] ?? Infinity) < start + run.text.length;) {
      if (next - start > from)
        parts.at(-1)?.push({ ...run, text: run.text.slice(from, next - start) });
      from = Math.max(from, next - start);
      parts.push([]);
    }
    parts.at(-1)?.push(from === 0 ? run : { ...run, text: run.text.slice(from) });
    start += run.text.length;
  }
  while (parts.length <= offsets.length) parts.push([]);
  return parts;
}

export function slice(text: Text, from: number, to = Infinity): Text {
  return cut(text, [from, to])[1] ?? [];
}

export function trim(text: Text): Text {
  const all = typed(text);
  const [from, to] = [all.length - all.trimStart().length, all.trimEnd().length];
  return from === 0 && to === all.length ? text : slice(text, from, Math.max(from, to));
}

export function hasWords(words: string): boolean {
  return /[\p{L}\p{N}]/u.test(words);
}

/** Whether there are words, and all of them pass the test. */
export function isAll(text: Text, test: (run: Run) => unknown): boolean {
  const worded = text.filter((run) => hasWords(run.text));
  return worded.length > 0 && worded.every(test);
}

const SENTENCE_END =
  /(?<!\b(?:vs|Vs|VS|Mrs?|Ms|Dr|St|ft|No|no|pp?|e\.g|i\.e))[.!?…]["'”’)\]]{0,3}(?: \(note \d+\)){0,3} (?=["'“‘([]?[\p{Lu}\p{N}])|[.;] (?=(?:but )?(?:if|otherwise|on an?|success|failure|each|every|the|turn)\b)/gu;

/** The offset of each sentence but the first. */
export function sentenceStarts(words: string): number[] {
  return [...words.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
}

export function firstSentence(words: string): string {
  return words.slice(0, sentenceStarts(words.slice(0, 1000))[0] ?? 1000);
}

/** Each link with its offsets. One link may have several runs. */
export function jumpsIn(text: Text): { jump: Jump; from: number; to: number }[] {
  const found: { jump: Jump; from: number; to: number }[] = [];
  let at = 0;
  for (const { text: words, jump } of text) {
    const last = found.at(-1);
    if (jump && last?.jump === jump) last.to = at + words.length;
    else if (jump) found.push({ jump, from: at, to: at + words.length });
    at += words.length;
  }
  return found;
}

/** The words to find sentences and labels in. No mark inside a link can end one. */
export function withLinksWhole(text: Text): string {
  if (!text.some((run) => run.jump ?? run.url)) return plain(text);
  const masked = text.map((run, index) => {
    const link = run.jump ?? run.url;
    if (!link) return run;
    const next = text[index + 1];
    // A full stop after its last word still ends the sentence.
    const end = link === (next?.jump ?? next?.url) ? Infinity : run.text.search(/\s\S*$/) + 1;
    return { text: run.text.slice(0, end).replace(/[.!?…,;:]/g, "·") + run.text.slice(end) };
  });
  return plain(masked);
}

/** Without control characters, soft hyphens and the characters that importing uses as marks. */
export function printable(words: string): string {
  return words
    .toWellFormed()
    .replace(/\r\n?|[\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t\v]|[\u00ad\u200b\ufeff\ufffc\ufdd0-\ufdef]/gu, "");
}
