import type { Book } from "./book.ts";

/** `For 2 to 6 heroes · 2 to 3 hours` */
export function partyAndLength({ adventure, phrasing, siteWords }: Book): string {
  const { party, lasts } = adventure;
  const size = phrasing.rules.partySize(party.min, party.max);
  return lasts ? `${size} · ${siteWords.lasts(lasts.min, lasts.max, lasts.unit)}` : size;
}
