import { OutOfSteps, spend, type Budget } from "../budget.ts";

/** A set of states, as a binary decision diagram. Equal sets are equal numbers. */
export type States = number;
export const EMPTY: States = 0;
export const ALL: States = 1;

/** The levels of one variable: its bits, highest first, each followed by the same bit after a change. */
export interface Field {
  start: number;
  end: number;
}
export const BEFORE = 0;
export const AFTER = 1;
type Side = typeof BEFORE | typeof AFTER;

const LEAF = 0x7fffffff;
const [AND, OR, MINUS, SHIFT, JOIN] = [1, 2, 3, 4, 6];
const MAX_NODES = 1 << 24;
const MAX_CACHE = 1 << 19;
/** Each level of a diagram is a level of recursion. */
const MAX_DEPTH = 3000;

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

export class Diagrams {
  budget: Budget;
  /** Four numbers to a node: its level, its two children and its depth. */
  private nodes = new Int32Array(4 << 10);
  private table = new Int32Array(2 << 10);
  private cache = new Int32Array(4 << 10);
  private size = 2;

  constructor(budget: Budget) {
    this.budget = budget;
    this.nodes[0] = this.nodes[4] = LEAF;
  }

  level(set: States): number {
    return this.nodes[set * 4] as number;
  }

  /** The part of a set in which the bit of a level, at or above its top, is off (0) or on (1). */
  child(set: States, level: number, bit: number): States {
    return this.nodes[set * 4] === level ? (this.nodes[set * 4 + 1 + bit] as number) : set;
  }

  private slotOf(level: number, low: States, high: States): number {
    const { nodes, table } = this;
    const mask = table.length - 1;
    for (let slot = hash(level, low, high) & mask; ; slot = (slot + 1) & mask) {
      const at = (table[slot] as number) * 4;
      if (at === 0 || (nodes[at] === level && nodes[at + 1] === low && nodes[at + 2] === high))
        return slot;
    }
  }

  private grow(): void {
    if (this.size >= MAX_NODES) throw new OutOfSteps();
    const nodes = new Int32Array(this.size * 8);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.table = new Int32Array(this.size * 4);
    if (this.size < MAX_CACHE) this.cache = new Int32Array(this.size * 8);
    for (let set = 2; set < this.size; set++) {
      const level = this.level(set);
      this.table[this.slotOf(level, this.child(set, level, 0), this.child(set, level, 1))] = set;
    }
  }

  node(level: number, low: States, high: States): States {
    if (low === high) return low;
    if (this.size * 4 === this.nodes.length) this.grow();
    const { nodes, table } = this;
    const slot = this.slotOf(level, low, high);
    if (table[slot] !== 0) return table[slot] as number;
    const depth = 1 + Math.max(nodes[low * 4 + 3] as number, nodes[high * 4 + 3] as number);
    if (depth > MAX_DEPTH) throw new OutOfSteps();
    const at = this.size * 4;
    nodes[at] = level;
    nodes[at + 1] = low;
    nodes[at + 2] = high;
    nodes[at + 3] = depth;
    return (table[slot] = this.size++);
  }

  private recall(operation: number, a: States, b: States): States {
    const { cache } = this;
    const at = (hash(operation, a, b) * 4) & (cache.length - 1);
    if (cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b)
      return cache[at + 3] as number;
    spend(this.budget);
    return -1;
  }

  private note(operation: number, a: States, b: States, result: States): States {
    const { cache } = this;
    const at = (hash(operation, a, b) * 4) & (cache.length - 1);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    return (cache[at + 3] = result);
  }

  private apply(operation: number, a: States, b: States): States {
    if (operation === MINUS) {
      if (a === EMPTY || b === ALL || a === b) return EMPTY;
      if (b === EMPTY) return a;
    } else {
      if (a > b) return this.apply(operation, b, a);
      if (a === b) return a;
      if (a <= ALL) return (a === ALL) === (operation === AND) ? b : a;
    }
    const known = this.recall(operation, a, b);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const low = this.apply(operation, this.child(a, level, 0), this.child(b, level, 0));
    const high = this.apply(operation, this.child(a, level, 1), this.child(b, level, 1));
    return this.note(operation, a, b, this.node(level, low, high));
  }

  and(a: States, b: States): States {
    return this.apply(AND, a, b);
  }

  or(a: States, b: States): States {
    return this.apply(OR, a, b);
  }

  minus(a: States, b: States): States {
    return this.apply(MINUS, a, b);
  }

  /** What two sets share, with one side of a field left open. */
  join(a: States, b: States, field: Field, side: Side): States {
    if (a === EMPTY || b === EMPTY) return EMPTY;
    const level = Math.min(this.level(a), this.level(b));
    if (level >= field.end) return this.and(a, b);
    const operation = field.start * 8 + JOIN + side;
    const known = this.recall(operation, a, b);
    if (known >= 0) return known;
    const low = this.join(this.child(a, level, 0), this.child(b, level, 0), field, side);
    const high = this.join(this.child(a, level, 1), this.child(b, level, 1), field, side);
    const isOpen = level >= field.start && level % 2 === side;
    return this.note(operation, a, b, isOpen ? this.or(low, high) : this.node(level, low, high));
  }

  /** Moves what a set says of a field over to the given side. */
  shift(set: States, field: Field, side: Side): States {
    const level = this.level(set);
    if (level >= field.end) return set;
    const operation = field.start * 8 + SHIFT + side;
    const known = this.recall(operation, set, 0);
    if (known >= 0) return known;
    const low = this.shift(this.child(set, level, 0), field, side);
    const high = this.shift(this.child(set, level, 1), field, side);
    const moved = level < field.start ? level : level - (level % 2) + side;
    return this.note(operation, set, 0, this.node(moved, low, high));
  }

  /** The states in which a field's value is within two bounds. */
  between(field: Field, side: Side, least: number, most: number): States {
    const build = (level: number, base: number): States => {
      const count = 2 ** ((field.end - level) / 2);
      if (base > most || base + count <= least) return EMPTY;
      if (base >= least && base + count - 1 <= most) return ALL;
      return this.node(level + side, build(level + 2, base), build(level + 2, base + count / 2));
    };
    return least > most ? EMPTY : build(field.start, 0);
  }
}
