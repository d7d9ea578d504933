// The variables that mean in the model just what they mean in the runtime.
import { hasBit } from "../../../runtime/game/bits.ts";
import { activeCombat } from "../../../runtime/game/combat/opponents.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import type { Combat } from "../../../runtime/game/state.ts";
import { valueOf } from "../../../runtime/game/variables.ts";
import type { Variable } from "../symbolic/expression.ts";
import type { Basis } from "./party.ts";
import { BIT, RANK } from "./variables.ts";

/** The names of those that are 0 when a game starts. */
export const STORY_VARIABLES = [
  "flag",
  "counter",
  "variable",
  "mark",
  "previous scene",
  "act",
  "paid",
  "narrator fate",
  "uses",
];

export function flagOf({ script, variables, rankOf }: Basis, flag: string): Variable {
  const index = known(script.flags, flag);
  return variables.of("flag", flag, () => ({
    bounds: BIT,
    rank: rankOf(flag),
    observe: ({ state }) => +hasBit(state.flags, index),
  }));
}

export function counterOf(
  { script, variables, precision, rankOf }: Basis,
  counter: string,
): Variable {
  const index = known(script.counters, counter);
  return variables.of("counter", counter, () => ({
    bounds: [0, itemAt(script.adventure.counters, index).max],
    cap: precision.numbers,
    rank: rankOf(counter),
    observe: ({ state }) => state.counters[index],
  }));
}

/** The index of a variable's value. */
export function variableOf({ script, variables, rankOf }: Basis, id: string): Variable {
  const { values } = known(script.variables, id);
  return variables.of("variable", id, () => ({
    bounds: [0, values.length - 1],
    rank: rankOf(id),
    observe: ({ state }) => values.indexOf(valueOf({ script, state }, id)),
  }));
}

export function visitedOf({ script, variables }: Basis, scene: string): Variable {
  const index = known(script.visits, scene);
  return variables.of("mark", scene, () => ({
    bounds: BIT,
    rank: itemAt(script.sceneBodies, known(script.scenes, scene)),
    observe: ({ state }) => +hasBit(state.marks, index),
  }));
}

/** A scene's value in `previousSceneOf`, which is 0 in the first scene of a game. */
export function sceneValue({ script }: Basis, scene: string | undefined): number {
  return scene === undefined ? 0 : known(script.scenes, scene) + 1;
}

export function previousSceneOf(basis: Basis): Variable {
  const { keepsPreviousScene, scenes } = basis.script;
  return basis.variables.single("previous scene", {
    bounds: [0, keepsPreviousScene ? scenes.size : 0],
    rank: RANK.party,
    observe: ({ state }) => sceneValue(basis, state.previousScene),
  });
}

/** Whether a narrator action, a `once` option or ware, a question or a `when` of the margin has had its turn. */
export function markOf({ script, variables }: Basis, node: object, statement: object): Variable {
  const index = known(script.markNumbers, node);
  return variables.of("mark", node, () => ({
    bounds: BIT,
    rank: known(script.numbers, statement),
    observe: ({ state }) => +hasBit(state.marks, index),
  }));
}

/** An act's value in `actOf`, which is 0 before the first. */
export function actValue({ script }: Basis, act: number | null): number {
  return script.adventure.acts.findIndex(({ number }) => number === act) + 1;
}

export function actOf(basis: Basis): Variable {
  return basis.variables.single("act", {
    bounds: [0, basis.script.adventure.acts.length],
    rank: RANK.party,
    observe: ({ state }) => actValue(basis, state.act),
  });
}

/** Whether an act has given its Fate. */
export function paidOf({ variables }: Basis, act: number): Variable {
  return variables.of("paid", act, () => ({
    bounds: BIT,
    rank: RANK.party,
    observe: ({ state }) => +state.paidActs.includes(act),
  }));
}

export function narratorFateOf({ variables, precision }: Basis): Variable {
  return variables.single("narrator fate", {
    bounds: [0, MAX_VALUE],
    cap: precision.numbers,
    rank: RANK.party,
    observe: ({ state }) => state.narratorFate,
  });
}

/** A variable of the combat in progress. Its owner is a part of that combat, or else null. */
export function combatVariable(
  { script, variables, precision }: Basis,
  name: string,
  owner: { combat: object; part: object } | null,
  most: number,
  observe?: (combat: Combat) => number,
): Variable {
  return variables.of(name, owner?.part ?? null, () => ({
    bounds: [0, most],
    cap: precision.numbers,
    rank: RANK.combat,
    observe: ({ state }) => {
      const combat = activeCombat(state);
      return combat && (!owner || script.nodes[combat.node] === owner.combat)
        ? observe?.(combat)
        : undefined;
    },
  }));
}

export const turnOf = (basis: Basis): Variable =>
  combatVariable(basis, "turn", null, MAX_VALUE, ({ turn }) => turn);

/** Whether `end combat` has run. */
export const endCalledOf = (basis: Basis): Variable =>
  combatVariable(basis, "end called", null, 1, ({ called }) => +called);
