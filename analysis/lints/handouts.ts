import { ofKind } from "../statements.ts";
import type { LintContext } from "./lint.ts";

export function lintHandouts({ adventure, statements, warn }: LintContext): void {
  const shown = new Set(ofKind(statements, "show").map(({ node }) => node.handout));
  // A map may be for the narrator alone.
  for (const handout of adventure.handouts ?? [])
    if (handout.kind === "handout" && !shown.has(handout.id))
      warn("never-shown", handout, handout.id);
}
