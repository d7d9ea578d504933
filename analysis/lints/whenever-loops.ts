import type { Adventure } from "../../ir/adventure.ts";
import { isTelling, type Block, type WhenBlock } from "../../ir/statement.ts";
import { clamp } from "../../runtime/game/limits.ts";
import { ofKind } from "../statements.ts";
import type { LintContext } from "./lint.ts";
import { partialTruth, partialValue, type KnownState } from "./partial-evaluation.ts";

/** A loop through more blocks than this is left to the prover. */
const MAX_RUNS = 50;
/** So are the loops of a script with more `whenever` blocks side by side than this. */
const MAX_BLOCKS = 100;

/** The flags, counters and variables whose values are known, as in `flag alarm`. */
type Values = Map<string, boolean | number | string | null>;

function knownState(values: Values): KnownState {
  return {
    value: (formula) => {
      const value = formula.kind === "counter" && values.get(`counter ${formula.counter}`);
      return typeof value === "number" ? value : null;
    },
    truth: (condition) => {
      if (condition.kind !== "flag" && condition.kind !== "variable") return null;
      const [value, wanted] =
        condition.kind === "flag"
          ? [values.get(`flag ${condition.flag}`), true]
          : [values.get(`variable ${condition.variable}`), condition.value];
      return value === undefined || value === null ? null : value === wanted;
    },
  };
}

/** Follows a block. False if it has a line that might lead another way. */
function follow({ counters }: Adventure, block: Block, values: Values): boolean {
  for (const line of block) {
    if (line.kind === "flag") values.set(`flag ${line.flag}`, line.value);
    else if (line.kind === "variable") values.set(`variable ${line.variable}`, line.value);
    else if (line.kind === "counter") {
      const { counter, change } = line;
      const known = knownState(values);
      const before = change === "set" ? 0 : known.value({ kind: "counter", counter });
      const amount = partialValue(line.amount, known);
      const max = counters.find(({ id }) => id === counter)?.max ?? 0;
      const sign = change === "take" ? -1 : 1;
      const isKnown = before !== null && amount !== null;
      values.set(
        `counter ${counter}`,
        isKnown ? clamp(before + sign * Math.max(0, amount), 0, max) : null,
      );
    } else if (!isTelling(line) && line.kind !== "effect") return false;
  }
  return true;
}

/** Whether the blocks come round to the same values again, once `first` has run. */
function goesRound(adventure: Adventure, blocks: readonly WhenBlock[], first: WhenBlock): boolean {
  const values: Values = new Map();
  const spent = new Set<WhenBlock>();
  const seen = new Set<string>();
  let due: WhenBlock | undefined = first;
  while (due && seen.size < MAX_RUNS && follow(adventure, due.body, values)) {
    spent.add(due);
    const known = knownState(values);
    for (const block of spent)
      if (partialTruth(block.condition, known) === false) spent.delete(block);
    due = blocks.find((block) => !spent.has(block) && partialTruth(block.condition, known));
    const key = JSON.stringify([[...values], blocks.map((block) => spent.has(block))]);
    if (due && seen.has(key)) return true;
    seen.add(key);
  }
  return false;
}

/** Warns of `whenever` blocks whose own lines make each other due without end. */
export function lintWheneverLoops({ adventure, statements, warn }: LintContext): void {
  const inCombats = ofKind(statements, "combat").map(({ node }) => node.phases);
  for (const all of [adventure.triggers ?? [], ...inCombats]) {
    const blocks = all.filter(({ everyTime }) => everyTime);
    if (blocks.length > MAX_BLOCKS) continue;
    const first = blocks.find((block) => goesRound(adventure, blocks, block));
    if (first) warn("endless-whenever", first.condition);
  }
}
