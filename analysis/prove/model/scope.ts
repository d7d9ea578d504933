import type { Companion } from "../../../ir/cast.ts";
import type { Block, StatementOf } from "../../../ir/statement.ts";
import type { Budget } from "../budget.ts";
import type { Fight, Kind } from "./fight.ts";
import type { Effort, Node, Place, Region, Variable } from "./graph.ts";
import type { Survey } from "./survey.ts";
import type { Variables } from "./variables.ts";

/** A model in the making. */
export interface Draft extends Survey {
  budget: Budget;
  /** Whether purses and opponents' Stamina are followed too, which most proofs can do without. */
  fine: boolean;
  finest: boolean;
  nodes: Node[];
  vars: Variables;
  functions: Map<string, unknown>;
  ids: Map<object, number>;
  /** Nodes that many places lead to, by name. */
  landmarks: Map<string, Node>;
  /** Landmarks that have yet to be completed. */
  pending: (() => void)[];
}

/** A `challenge each` or `for each hero`, and the jumps that wait for it. */
export interface Group {
  head: Node;
  waiting: Variable;
  jumps: { statement: StatementOf<"go-to" | "end">; from: Scope }[];
  scope: Scope;
}

/** What is known of the runtime's stack wherever a piece of the script runs. */
export interface Scope {
  draft: Draft;
  region: Region | null;
  place: Place;
  effort: Effort;
  /** How often a statement here can run in one pass through its scene. */
  times: number;
  hero: "hero" | Companion | null;
  foe: Kind | null;
  /** `the opponent` has just been picked among those standing, and nothing has happened since. */
  aimed: boolean;
  fight: Fight | null;
  group: Group | null;
  /** The innermost `on party down`. */
  handler: Block | null;
  rescuing: boolean;
  /** A scene is being left. This gives the rest of the way, to another scene. */
  leaving: ((scene: string) => Node) | null;
  /** A free move is under way, which bars all others. */
  moving: boolean;
  ended: boolean;
  /** Of the `until success` action that is running. */
  special: { closed: Variable; decided: Variable } | null;
  /** The cards' blocks and the handlers that are running. */
  running: readonly Block[];
}
