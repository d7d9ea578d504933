import type { Adventure } from "../../ir/adventure.ts";
import type { Statement } from "../../ir/statement.ts";
import { ofKind, type Owned } from "../statements.ts";

/** The scenes that lie between a jump backwards and its target, and so may be played again. */
export function repeatedScenesIn(
  { scenes }: Adventure,
  statements: readonly Owned<Statement>[],
  sceneIndexes: ReadonlyMap<string, number>,
): Set<object> {
  const lastJumpTo = scenes.map(() => -1);
  for (const { node, owner } of ofKind(statements, "go-to")) {
    const isKnown = owner.kind === "scene" && node.scene !== null;
    const from = isKnown ? (sceneIndexes.get(owner.of.id) ?? 0) : scenes.length;
    const to = node.scene === null ? 0 : sceneIndexes.get(node.scene);
    if (to !== undefined) lastJumpTo[to] = Math.max(lastJumpTo[to] ?? -1, from);
  }
  let loopEnd = -1;
  return new Set(
    scenes.filter((_, index) => (loopEnd = Math.max(loopEnd, lastJumpTo[index] ?? -1)) >= index),
  );
}
