// What a model was at work on when its steps ran out.
import { code } from "../../../diagnostics/wording.ts";
import type { Interlude } from "../../../ir/adventure.ts";
import { known } from "../../../runtime/game/script.ts";
import type { Analysis } from "../analysis.ts";
import type { Prover } from "../prover.ts";
import type { Variable } from "../symbolic/expression.ts";
import { setAt } from "../symbolic/system.ts";

export interface Overload {
  /** The scene, or the first of the scenes that all lead to each other. */
  scene: Interlude;
  scenes: number;
  /** What the sets spoke of, in the author's words, with what took the most room first. */
  names: string[];
}

function nameOf({ model }: Analysis, variable: Variable): string | null {
  const { owner } = known(model.declarations, variable);
  if (["flag", "counter", "variable"].includes(variable.name)) return code(String(owner));
  const sheets = [
    ...model.party.holdings.keys(),
    ...[...model.kinds.values()].map(({ sheet }) => sheet),
  ];
  return sheets.find((sheet) => sheet === owner)?.title ?? null;
}

/** Null if no model was small enough to be built, or none ran out of steps. */
export function overloadOf(prover: Prover): Overload | null {
  const analysis = prover.analyses.find(({ stoppedAt }) => stoppedAt);
  if (!analysis?.stoppedAt) return null;
  const { system } = analysis.model;
  const { node, into } = analysis.stoppedAt;
  const cycle = system.cycles.find(({ regions }) =>
    regions.some(({ entry }) => entry.place.scene === node.place.scene),
  );
  const widths = analysis.work(
    () => node.edges.flatMap(({ to }) => [...system.widthsOf(setAt(into, to))]),
    prover.budget("symbolic"),
  );
  const names = (widths ?? [])
    .sort((a, b) => b[1] - a[1])
    .flatMap(([variable]) => nameOf(analysis, variable) ?? []);
  return {
    scene: (cycle?.root.entry ?? node).place.scene,
    scenes: cycle?.regions.length ?? 1,
    names: [...new Set(names)],
  };
}
