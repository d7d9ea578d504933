// Where `go back` can lead.
import type { Scene } from "../../../ir/adventure.ts";
import { blocksOfOwner, type Owner, ownersOf } from "../../../ir/walk.ts";
import type { Script } from "../../../runtime/game/script.ts";
import { memo } from "../memo.ts";
import { statementsIn } from "./facts.ts";

const byScript = new WeakMap<Script, Map<Scene, Set<Scene>>>();

function findEntrances(script: Script): Map<Scene, Set<Scene>> {
  const { adventure } = script;
  const { scenes } = adventure;
  const targetsIn = (owners: Owner[]): (string | null)[] =>
    statementsIn(script, owners.flatMap(blocksOfOwner)).flatMap((statement) =>
      statement.kind === "go-to" ? [statement.scene] : [],
    );
  const anywhere = targetsIn(
    ownersOf(adventure).filter(({ kind }) => kind !== "scene" && kind !== "interlude"),
  );
  const targets = scenes.map((of) => new Set([...anywhere, ...targetsIn([{ kind: "scene", of }])]));
  const leads = (from: number, to: number): boolean =>
    to === from + 1 || !!targets[from]?.has(scenes[to]?.id ?? "");
  const isEntrance = (from: number, to: number): boolean =>
    from !== to && (leads(from, to) || (leads(to, from) && !!targets[from]?.has(null)));
  return new Map(
    scenes.map((scene, to) => [scene, new Set(scenes.filter((_, from) => isEntrance(from, to)))]),
  );
}

/** The other scenes from which play may come to one, whatever the conditions on the way. */
export function entrancesOf(script: Script, scene: Scene): Scene[] {
  return [...(memo(byScript, script, () => findEntrances(script)).get(scene) ?? [])];
}
