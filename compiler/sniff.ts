import { nearWords } from "../diagnostics/spelling.ts";
import { decode } from "./decode.ts";

/**
 * Whether a file has a line that starts with this keyword, or with what may be a slip for it, so
 * that a typing mistake cannot hide the file from the check of a folder.
 */
export function declares(keyword: string, content: Uint8Array | string): boolean {
  // With its zero bytes gone, UTF-16 that lacks its mark is recognised too, and then refused.
  const text = decode(content).text.replaceAll("\0", "");
  let first = true;
  for (const [, indent, word = ""] of text.matchAll(/^([^\S\r\n]*)(\p{L}+)/gmu)) {
    const typed = word.toLowerCase();
    if ((first || indent === "") && (typed === keyword || nearWords(typed, [keyword])[0]))
      return true;
    first = false;
  }
  return false;
}

export function isAdventure(content: Uint8Array | string): boolean {
  return declares("adventure", content);
}
