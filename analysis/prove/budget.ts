/** Work is counted in steps and never in time, so that a verdict is the same on every machine. */
export interface Budget {
  left: number;
}

export class OutOfSteps extends Error {}

export function spend(budget: Budget, steps = 1): void {
  budget.left -= steps;
  if (budget.left < 0) throw new OutOfSteps();
}

/** The result of some work, or null if it ran out of steps. */
export function within<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfSteps) return null;
    throw error;
  }
}
