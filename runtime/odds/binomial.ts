/** A die succeeds on a 5 or 6. */
export const LOWEST_SUCCESS = 5;
const HIT = (7 - LOWEST_SUCCESS) / 6;

const rows: number[][] = [[1]];

/** The chance of each number of successes, from none to all, on so many dice. */
export function distribution(dice: number): readonly number[] {
  for (let last = rows.at(-1) ?? [1]; rows.length <= dice; rows.push(last)) {
    const before = last;
    last = [...before, 0].map(
      (chance, successes) => chance * (1 - HIT) + (before[successes - 1] ?? 0) * HIT,
    );
  }
  return rows[dice] ?? [1];
}

/** The chance of at least so many successes. */
export function atLeast(dice: number, successes: number): number {
  if (successes <= 0) return 1;
  const chances = distribution(dice);
  let sum = 0;
  for (let count = dice; count >= successes; count--) sum += chances[count] ?? 0;
  return Math.min(1, sum);
}
