import type { Interlude } from "../../ir/adventure.ts";
import type { Block, Statement } from "../../ir/statement.ts";
import { blocksOf, blocksOfOwner, ownersOf } from "../../ir/walk.ts";
import { exitsIn, type Exits } from "./control-flow.ts";
import type { LintContext, Warn } from "./lint.ts";

function warnAfterJumps(block: Block, exits: Exits, warn: Warn): void {
  const end = block.findIndex((statement, index) => index < block.length - 1 && exits(statement));
  const dead = end < 0 ? undefined : block[end + 1];
  if (dead) warn("after-jump", dead);
  for (const statement of dead ? block.slice(0, end + 1) : block) {
    for (const inner of blocksOf(statement)) warnAfterJumps(inner, exits, warn);
  }
}

/** Follows jumps and reading on, whatever their conditions. Only `prove` takes those into account. */
function warnOfUnreachable(context: LintContext, readsOn: readonly boolean[]): void {
  const { adventure, statements, sceneIndexes, warn } = context;
  const { scenes, interludes } = adventure;
  const interludesById = new Map(interludes.map((interlude) => [interlude.id, interlude]));
  const targetOf = (statement: Statement): Interlude | undefined => {
    if (statement.kind === "go-to") return scenes[sceneIndexes.get(statement.scene ?? "") ?? -1];
    return statement.kind === "play" ? interludesById.get(statement.interlude) : undefined;
  };

  const reached = new Set<Interlude>(scenes.slice(0, 1));
  const successors = new Map<object, Interlude[]>(interludes.map((interlude) => [interlude, []]));
  for (const [index, scene] of scenes.entries())
    successors.set(scene, readsOn[index] ? scenes.slice(index + 1, index + 2) : []);
  for (const { node, owner } of statements) {
    const target = targetOf(node);
    if (!target) continue;
    // The blocks of a card, an opponent or the adventure itself may run at any time.
    const list = successors.get(owner.of);
    if (list) list.push(target);
    else reached.add(target);
  }
  for (const from of reached) for (const to of successors.get(from) ?? []) reached.add(to);

  for (const scene of scenes)
    if (!reached.has(scene)) warn("unreachable-scene", scene, scene.id, false);
  for (const [id, copies] of Map.groupBy(interludes, ({ id, copyOf }) => copyOf ?? id))
    if (copies[0] && !copies.some((copy) => reached.has(copy)))
      warn("unreachable-scene", copies[0], id, true);
}

/** Warns where two branches go to neighbouring scenes, and the first reads on into the second. */
function warnOfBranches(context: LintContext, readsOn: readonly boolean[]): void {
  const { adventure, statements, sceneIndexes, warn } = context;
  const warned = new Set<number>();
  for (const { node } of statements) {
    if (node.kind !== "choice" && node.kind !== "challenge") continue;
    const targets = new Set<number>();
    for (const branch of blocksOf(node)) {
      const jump = branch.find((statement) => statement.kind === "go-to");
      if (jump?.scene) targets.add(sceneIndexes.get(jump.scene) ?? -1);
    }
    for (const index of targets) {
      if (!readsOn[index] || !targets.has(index + 1) || warned.has(index)) continue;
      const [scene, next] = adventure.scenes.slice(index, index + 2);
      warned.add(index);
      if (scene && next) warn("reads-on-into-branch", scene, scene.id, next.id, node.kind);
    }
  }
}

export function lintScenes(context: LintContext): void {
  const { adventure, warn } = context;
  const exits = exitsIn(context);
  const readsOn = adventure.scenes.map(({ body }) => !body.some(exits));
  warnOfUnreachable(context, readsOn);
  for (const block of ownersOf(adventure).flatMap(blocksOfOwner))
    warnAfterJumps(block, exits, warn);
  warnOfBranches(context, readsOn);
}
