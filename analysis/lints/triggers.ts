import type { Adventure } from "../../ir/adventure.ts";
import { fixedValue } from "../../ir/arithmetic.ts";
import type { LintContext } from "./lint.ts";
import { partialTruth, type KnownState } from "./partial-evaluation.ts";

function startingState({ counters, variables }: Adventure, heroes: number): KnownState {
  const valueOf = (variable: string): string | undefined =>
    variables?.find(({ id }) => id === variable)?.values[0]?.id;
  return {
    value: (formula) =>
      fixedValue(
        formula.kind === "counter"
          ? (counters.find(({ id }) => id === formula.counter)?.start ?? 0)
          : formula,
        heroes,
      ),
    truth: (condition) => {
      if (condition.kind === "variable") return valueOf(condition.variable) === condition.value;
      if (condition.kind === "same-value")
        return valueOf(condition.variable) === valueOf(condition.other);
      return ["flag", "visited", "came-from"].includes(condition.kind) ? false : null;
    },
  };
}

/** Warns of a `when` at the margin that runs before the first line of every game. */
export function lintTriggers({ adventure, partySizes, warn }: LintContext): void {
  const starts = partySizes.map((heroes) => startingState(adventure, heroes));
  for (const { condition, everyTime } of adventure.triggers ?? [])
    if (starts.every((start) => partialTruth(condition, start)))
      warn("when-at-once", condition, everyTime === true);
}
