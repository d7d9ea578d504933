const LONGEST = 60;

/** An author's word, set off from the sentence around it. */
export function code(word: string): string {
  return `\`${word.length > LONGEST ? `${word.slice(0, LONGEST).toWellFormed()}…` : word}\``;
}

/** `a, b or c` */
export function either(items: readonly string[], most = 8): string {
  if (items.length > most) return `${items.slice(0, most).join(", ")} and so on`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
}

export function didYouMean(guess: string | null, otherwise: string): string {
  return guess === null ? otherwise : `Did you mean ${code(guess)}?`;
}

/** 20,000 */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
