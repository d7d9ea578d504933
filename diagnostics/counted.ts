/** `1 error`, `2 errors` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2 adventures and 1 saga`. A kind of which there is none is left out. */
export function countedKinds(counts: Record<string, number>): string {
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(" and ");
}
