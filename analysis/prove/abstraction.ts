import type { Mode } from "../../ir/terms.ts";
import type { Budget } from "./budget.ts";
import { exactly, type Grain, type Node } from "./model/graph.ts";
import { modelOf } from "./model/model.ts";
import type { Survey } from "./model/survey.ts";
import { MODES } from "./model/variables.ts";
import { EMPTY, type States } from "./symbolic/diagrams.ts";
import { mayArrive, reachable } from "./symbolic/may.ts";
import { mustArrive } from "./symbolic/must.ts";
import { silencesOf } from "./symbolic/silence.ts";
import { setAt, Space, type Sets } from "./symbolic/space.ts";

/** A party size and a mode. */
export interface Table {
  heroes: number;
  mode: Mode;
}

export function isAmong(tables: readonly Table[], { heroes, mode }: Table): boolean {
  return tables.some((table) => table.heroes === heroes && table.mode === mode);
}

/** States at nodes. */
export type Spots = Map<Node, States>;

/** What the model says of an adventure. Each list is empty if its claim is proved. */
export interface Abstraction {
  space: Space;
  reach: Sets;
  /** Where play may get to something that the model does not follow. Nothing else holds then. */
  beyond: Spots;
  /** Where an ending is not sure to be within reach. */
  doubts: Spots;
  /** Where the script may run on without a question. */
  silences: Spots;
}

export function tablesOf({ script }: Pick<Survey, "script">): Table[] {
  const { min, max } = script.adventure.party;
  return Array.from({ length: max - min + 1 }, (_, index) => min + index).flatMap((heroes) =>
    MODES.map((mode) => ({ heroes, mode })),
  );
}

export function hasTable(space: Space, states: States, { heroes, mode }: Table): boolean {
  const { sets, model } = space;
  const table = sets.and(
    space.where(model.size, exactly(heroes)),
    space.where(model.mode, exactly(MODES.indexOf(mode))),
  );
  return sets.and(states, table) !== EMPTY;
}

export function spotsOf(space: Space, statesAt: (node: Node) => States): Spots {
  const spots: Spots = new Map();
  for (const component of space.components) {
    for (const node of component) {
      const states = statesAt(node);
      if (states !== EMPTY) spots.set(node, states);
    }
  }
  return spots;
}

export const isVictory = ({ ending }: Node): boolean => ending?.result === "victory";

/** The states from which an ending may be reached. */
export function mayEnd({ space, reach }: Pick<Abstraction, "space" | "reach">): Sets {
  return mayArrive(space, reach, {
    goal: (node) => (node.ending || node.ended ? setAt(reach, node) : EMPTY),
    passes: () => true,
  });
}

/** The tables that are not sure to be able to win, and the places where a victory is not sure. */
interface Prospects {
  unwon: Table[];
  hazards: Spots;
}

export function prospectsOf(survey: Survey, { space, reach }: Abstraction): Prospects {
  const wins = mustArrive(space, reach, (node) =>
    node.ending || node.ended || node.loses ? isVictory(node) : null,
  );
  const unsure = (node: Node): States => space.sets.minus(setAt(reach, node), setAt(wins, node));
  return {
    unwon: tablesOf(survey).filter((table) => hasTable(space, unsure(space.model.start), table)),
    hazards: spotsOf(space, (node) => (node.site && !node.ended ? unsure(node) : EMPTY)),
  };
}

export function abstract(survey: Survey, grain: Grain, budget: Budget): Abstraction {
  const space = new Space(modelOf(survey, grain, budget), budget);
  const { sets, model } = space;
  const { min, max } = survey.script.adventure.party;
  const initial = sets.and(
    space.where(model.size, [min, max]),
    space.where(model.mode, [0, MODES.length - 1]),
  );
  const reach = reachable(space, initial);
  const ends = mustArrive(space, reach, (node) => (node.ending || node.ended ? true : null));
  return {
    space,
    reach,
    beyond: spotsOf(space, (node) => (node.beyond ? setAt(reach, node) : EMPTY)),
    doubts: spotsOf(space, (node) => sets.minus(setAt(reach, node), setAt(ends, node))),
    silences: silencesOf(space, reach),
  };
}
