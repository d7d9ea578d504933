import type { Interlude } from "../../../ir/adventure.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import type { State } from "../../../runtime/game/state.ts";

/** The least and the most that a number can be. */
export type Range = readonly [number, number];

/**
 * Of a condition: whether it holds in none, some or all of the games that an abstract state stands
 * for. Of an edge: `MAYBE` if some of them can take it, `YES` if the table can take it in each.
 */
export const NO = 0;
export const MAYBE = 1;
export const YES = 2;
export type Truth = typeof NO | typeof MAYBE | typeof YES;

/** A number from 0 to `top`, where `top` stands for every value up to `max`. */
export interface Variable {
  top: number;
  max: number;
  /** It is set before each use. Any other variable starts at 0. */
  local: boolean;
  /** Much else goes with it, or it goes with the size of the party. */
  leads?: boolean;
  /** Its value in a real game, where it has one. */
  observe?: (state: State) => number | undefined;
}

/**
 * How much a model follows. Each is slower than the one before: `rough` knows only how many heroes
 * are awake, `coarse` their Stamina too, and `fine` adds purses and the opponents' Stamina.
 * `finest` adds the cards that help, whether the hero who saves is awake, and larger numbers.
 */
export const GRAINS = ["rough", "coarse", "fine", "finest"] as const;
export type Grain = (typeof GRAINS)[number];

export interface Reader {
  atLeast(variable: Variable, value: number): boolean;
  value(variable: Variable): number;
}

export type Test = (read: Reader) => Truth;
export type Amount = (read: Reader) => Range;

export interface Edge {
  /** With none, the edge is always open. */
  test: Test | null;
  to: Node;
}

/** Something that cannot shrink for ever, such as the Stamina of one kind of opponent. */
export type Measure = object;

/** A loop within which its measures grow only at the nodes that say so. */
export interface Region {
  parent: Region | null;
  measures: Measure[];
}

/** An upper bound on the statements that one pass through a scene runs. */
export interface Effort {
  statements: number;
}

export interface Place {
  scene: Interlude;
  /** The innermost statement, a key of the compiler's source map. */
  node: object;
}

export interface Tags {
  /** The new value of a variable, which the table does not get to choose. */
  sets?: { variable: Variable; to: Amount };
  forgets?: Variable[];
  /** A real game that waits at this statement or attack is at one of the nodes that name it. */
  site?: object;
  /** The scene, option or action that play has reached here. */
  content?: object;
  ending?: StatementOf<"end">;
  /** A question is asked here for certain. */
  asks?: boolean;
  /** A scene or a turn starts. Play that never stops passes such nodes again and again. */
  lap?: Effort;
  /** The real game is lost here. For the claim about traps, it goes on. */
  loses?: boolean;
  shrinks?: Measure;
  grows?: Measure;
  /** The model does not follow the game from here, for this reason, and this is what to do about it. */
  beyond?: { reason: string; hint: string };
}

export interface Node extends Tags {
  id: number;
  /** Higher for what comes earlier in the script. */
  order: number;
  edges: Edge[];
  region: Region | null;
  place: Place;
  /** It belongs to the block of an ending. */
  ended: boolean;
}

/** An adventure as a graph over a few small numbers, for all parties and modes at once. */
export interface Model {
  nodes: Node[];
  start: Node;
  variables: Variable[];
  size: Variable;
  mode: Variable;
  /** What is known of the heroes' state. It has many values, and few of them bear on anything. */
  bulky: Variable[];
  /** The measure that is the heroes' Stamina. */
  stamina: Measure;
}

export function rangeOf(read: Reader, variable: Variable): Range {
  const value = read.value(variable);
  return [value, value === variable.top ? variable.max : value];
}

export function isAt(read: Reader, variable: Variable, value: number): boolean {
  return read.atLeast(variable, value) && !read.atLeast(variable, value + 1);
}

export const exactly = (value: number): Range => [value, value];
export const truth = (holds: boolean): Truth => (holds ? YES : NO);
export const perhaps = (possible: boolean): Truth => (possible ? MAYBE : NO);
export const judged = (sure: boolean, possible: boolean): Truth => (sure ? YES : perhaps(possible));
export const asBit = (value: Truth): Range => [+(value === YES), +(value !== NO)];
export const not = (value: Truth): Truth => (YES - value) as Truth;
export const both = (a: Truth, b: Truth): Truth => (a < b ? a : b);

/** `or` over a list, which looks no further than it has to. */
export function anyOf<Item>(items: Iterable<Item>, test: (item: Item) => Truth): Truth {
  let result: Truth = NO;
  for (const item of items) {
    const value = test(item);
    if (value === YES) return YES;
    if (value === MAYBE) result = MAYBE;
  }
  return result;
}

export function allOf<Item>(items: Iterable<Item>, test: (item: Item) => Truth): Truth {
  return not(anyOf(items, (item) => not(test(item))));
}
