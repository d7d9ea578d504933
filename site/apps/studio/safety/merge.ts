/** One replacement that turns a text into another. */
export interface Difference {
  from: number;
  to: number;
  insert: string;
}

export function difference(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Both sides' changes to a text, or null if they touch each other. */
export function merge(base: string, ours: string, theirs: string): string | null {
  if (ours === theirs || theirs === base) return ours;
  if (ours === base) return theirs;
  const [a, b] = [difference(base, ours), difference(base, theirs)];
  const [first, second] = a.from < b.from ? [a, b] : [b, a];
  if (first.to >= second.from) return null;
  const between = base.slice(first.to, second.from);
  return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}
