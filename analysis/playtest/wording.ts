/** Text as a playtest compares it: spacing, accents and the style of quotes make no difference. */
export function comparable(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

const QUOTES = [
  ['"', '"'],
  ["«", "»"],
  ["“", "”"],
] as const;

/** A title in a pair of quotes that it does not itself contain, if there is one. */
export function quoted(text: string): string {
  const [open, close] =
    QUOTES.find((pair) => pair.every((mark) => !text.includes(mark))) ?? QUOTES[1];
  return open + text + close;
}

export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}

export function listed(items: readonly string[], last = "or"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}
