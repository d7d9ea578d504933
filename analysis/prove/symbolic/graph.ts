// A modal transition system (Larsen and Thomsen, 1988). Every step of a real game is a path of edges
// whose guards may hold. Where a guard is sure to hold, the table can take that edge in every game.
import type { Interlude } from "../../../ir/adventure.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import type { Budget } from "../budget.ts";
import type { Num, Truth, Variable } from "./expression.ts";

interface Edge {
  guard: Truth;
  to: Node;
  /** The table can play so, but other edges already cover the games in which it does. */
  isShortcut?: boolean;
}

export interface Update {
  variable: Variable;
  least: Num;
  most: Num;
  /** The table chooses the value, as it does a roll's. Otherwise it has to allow for any. */
  isChosen: boolean;
}

export interface Labels {
  /** A real game that is asked about this statement is at one of the nodes that name it. */
  site?: object;
  /** A question is asked here. */
  asks?: boolean;
  /** Every loop, and every way of halting, has such a node. */
  isHead?: boolean;
  /** The scene, option or action that play has reached here. */
  content?: object;
  ending?: StatementOf<"end">;
  /** The real game is lost here. For the claim about traps, the party is healed and plays on. */
  loses?: boolean;
  /** The model does not follow the game from here, because of what this says. */
  unsupported?: string;
}

/**
 * How late a fixpoint looks at a node. Sets stay small if the plainest ways are followed first, so that
 * the others have less to add.
 */
export const TIER = { plain: 1, action: 2, attack: 3, setback: 4 } as const;

export interface Place {
  scene: Interlude;
  /** The innermost statement, a key of the compiler's source map. */
  node: object;
  combat?: StatementOf<"combat">;
  /** The `play` lines that have led here. An interlude has nodes of its own for each. */
  plays?: readonly object[];
  tier?: number;
  /** The script may bar the way here. */
  isConditional?: boolean;
  /** The game has ended, and this is in the ending's block. */
  hasEnded: boolean;
}

export interface Node extends Labels {
  id: number;
  place: Place;
  /** These are made in order, and then an edge is taken. */
  updates: readonly Update[];
  edges: Edge[];
  /** At least as many statements as the runtime counts here towards halting a runaway. */
  effort: number;
}

/** Making a node takes about as long as this many operations on sets, and more memory. */
const STEPS_PER_NODE = 100;

export class Graph {
  /** Those of one scene stand together, and mostly each before those that lead to it. */
  readonly nodes: Node[] = [];
  place: Place;
  private readonly budget: Budget;

  constructor(place: Place, budget: Budget) {
    this.place = place;
    this.budget = budget;
  }

  /** A node that others can lead to before it is added. */
  create(parts: Partial<Node>): Node {
    return { id: -1, place: this.place, updates: [], edges: [], effort: 0, ...parts };
  }

  insert(node: Node): Node {
    this.budget.spend(STEPS_PER_NODE);
    node.id = this.nodes.push(node) - 1;
    return node;
  }

  add(parts: Partial<Node>): Node {
    return this.insert(this.create(parts));
  }
}
