import { type Budget, giveUp } from "../budget.ts";
import { memo } from "../memo.ts";

/** A set of states, as a binary decision diagram. Equal sets are equal numbers. */
export type States = number;
export const EMPTY: States = 0;
export const ALL: States = 1;

/** The levels of a variable: its bits, highest first, each followed by that bit of its next value. */
export interface Field {
  start: number;
  end: number;
}
export const NOW = 0;
export const NEXT = 1;

const [AND, OR, MINUS, IMPLIES, RENAME, EXISTS, FOR_ALL, FORGET] = [1, 2, 3, 4, 5, 6, 7, 8];
const [LEVEL, LOW, DEPTH, TAGS, WIDTH] = [0, 1, 3, 4, 5];
const LEAF = 0x7fffffff;
const MAX_NODES = 1 << 23;
const MAX_CACHE = 1 << 18;
/** Each level of a diagram is a level of recursion. */
const MAX_DEPTH = 3000;

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** The result of an operation if its arguments give it away, or else -1. */
function shortcut(operation: number, a: States, b: States): States {
  switch (operation) {
    case AND:
      return a === EMPTY || b === ALL || a === b ? a : b === EMPTY || a === ALL ? b : -1;
    case OR:
      return a === ALL || b === EMPTY || a === b ? a : b === ALL || a === EMPTY ? b : -1;
    case MINUS:
      return a === EMPTY || b === ALL || a === b ? EMPTY : b === EMPTY ? a : -1;
    default:
      return a === EMPTY || b === ALL || a === b ? ALL : a === ALL ? b : -1;
  }
}

/** A store of diagrams. Nodes are never freed, so it is dropped as a whole. */
export class Bdd {
  budget: Budget;
  private size = 2;
  private nodes = new Int32Array(WIDTH << 8);
  private table = new Int32Array(2 << 8);
  private cache = new Int32Array(4 << 8);
  private readonly levelTags: readonly number[];

  /** Each level has some of 32 tags, by which `mayDependOn` tells at once what a set is not about. */
  constructor(budget: Budget, levelTags: readonly number[]) {
    this.budget = budget;
    this.levelTags = levelTags;
    this.nodes[EMPTY * WIDTH] = this.nodes[ALL * WIDTH] = LEAF;
  }

  /** The share of the room for nodes that is in use. */
  get load(): number {
    return this.size / MAX_NODES;
  }

  private get(set: States, part: number): number {
    return this.nodes[set * WIDTH + part] as number;
  }

  level(set: States): number {
    return this.get(set, LEVEL);
  }

  /** The part of a set in which the bit of a level, at or above its top, is off (0) or on (1). */
  child(set: States, level: number, bit: number): States {
    return this.level(set) === level ? this.get(set, LOW + bit) : set;
  }

  mayDependOn(set: States, { start }: Field): boolean {
    return (this.get(set, TAGS) & (this.levelTags[start] ?? 0)) !== 0;
  }

  private bucketOf(level: number, low: States, high: States): number {
    const { nodes, table } = this;
    const mask = table.length - 1;
    for (let bucket = hash(level, low, high) & mask; ; bucket = (bucket + 1) & mask) {
      const at = (table[bucket] as number) * WIDTH;
      if (at === 0 || (nodes[at] === level && nodes[at + 1] === low && nodes[at + 2] === high))
        return bucket;
    }
  }

  private grow(): void {
    if (this.size >= MAX_NODES) giveUp();
    const nodes = new Int32Array(this.nodes.length * 2);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.table = new Int32Array(this.size * 4);
    if (this.size < MAX_CACHE) this.cache = new Int32Array(this.size * 8);
    for (let set = 2; set < this.size; set++)
      this.table[this.bucketOf(this.level(set), this.get(set, LOW), this.get(set, LOW + 1))] = set;
  }

  private node(level: number, low: States, high: States): States {
    if (low === high) return low;
    if (this.size * WIDTH === this.nodes.length) this.grow();
    const { nodes, table } = this;
    const bucket = this.bucketOf(level, low, high);
    if (table[bucket] !== 0) return table[bucket] as number;
    const depth = 1 + Math.max(this.get(low, DEPTH), this.get(high, DEPTH));
    if (depth > MAX_DEPTH) giveUp();
    const at = this.size * WIDTH;
    nodes[at + LEVEL] = level;
    nodes[at + LOW] = low;
    nodes[at + LOW + 1] = high;
    nodes[at + DEPTH] = depth;
    nodes[at + TAGS] = this.get(low, TAGS) | this.get(high, TAGS) | (this.levelTags[level] ?? 0);
    return (table[bucket] = this.size++);
  }

  private recall(operation: number, a: States, b: States): States {
    const { cache } = this;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    if (cache[at] === operation && cache[at + 1] === a && cache[at + 2] === b)
      return cache[at + 3] as number;
    this.budget.spend();
    return -1;
  }

  private store(operation: number, a: States, b: States, result: States): States {
    const { cache } = this;
    const at = (hash(operation, a, b) << 2) & (cache.length - 1);
    cache[at] = operation;
    cache[at + 1] = a;
    cache[at + 2] = b;
    return (cache[at + 3] = result);
  }

  private apply(operation: number, a: States, b: States): States {
    let known = shortcut(operation, a, b);
    if (known < 0) known = this.recall(operation, a, b);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const low = this.apply(operation, this.child(a, level, 0), this.child(b, level, 0));
    const high = this.apply(operation, this.child(a, level, 1), this.child(b, level, 1));
    return this.store(operation, a, b, this.node(level, low, high));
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

  implies(a: States, b: States): States {
    return this.apply(IMPLIES, a, b);
  }

  private quantify(quantifier: number, field: Field, a: States, b: States): States {
    const level = Math.min(this.level(a), this.level(b));
    if (level >= field.end || a === EMPTY || b === (quantifier === EXISTS ? EMPTY : ALL))
      return this.apply(quantifier === EXISTS ? AND : IMPLIES, a, b);
    const operation = field.start * 8 + quantifier;
    const known = this.recall(operation, a, b);
    if (known >= 0) return known;
    const low = this.quantify(quantifier, field, this.child(a, level, 0), this.child(b, level, 0));
    const high = this.quantify(quantifier, field, this.child(a, level, 1), this.child(b, level, 1));
    const result =
      level >= field.start && level % 2 === NEXT
        ? this.apply(quantifier === EXISTS ? OR : AND, low, high)
        : this.node(level, low, high);
    return this.store(operation, a, b, result);
  }

  /** The states for which some next value of a field is in both the relation and the set. */
  exists(field: Field, relation: States, set: States): States {
    return this.quantify(EXISTS, field, relation, set);
  }

  /** The states for which every next value of a field that is in the relation is in the set. */
  forAll(field: Field, relation: States, set: States): States {
    return this.quantify(FOR_ALL, field, relation, set);
  }

  /** Makes what a set says of a field's value speak of its next value. */
  toNext(set: States, field: Field): States {
    const level = this.level(set);
    if (level >= field.end || !this.mayDependOn(set, field)) return set;
    const operation = field.start * 8 + RENAME;
    const known = this.recall(operation, set, 0);
    if (known >= 0) return known;
    const low = this.toNext(this.child(set, level, 0), field);
    const high = this.toNext(this.child(set, level, 1), field);
    const renamed = this.node(level < field.start ? level : level + NEXT, low, high);
    return this.store(operation, set, 0, renamed);
  }

  /** Makes a set say nothing of the levels from one on. */
  forgetFrom(set: States, from: number): States {
    const level = this.level(set);
    if (level >= from) return set === EMPTY ? EMPTY : ALL;
    const known = this.recall(FORGET, set, from);
    if (known >= 0) return known;
    const low = this.forgetFrom(this.child(set, level, 0), from);
    const high = this.forgetFrom(this.child(set, level, 1), from);
    return this.store(FORGET, set, from, this.node(level, low, high));
  }

  /** A function that makes sets say nothing of some levels. */
  forgetting(isForgotten: (level: number) => boolean): (set: States) => States {
    const results = new Map<States, States>();
    const forget = (set: States): States =>
      set <= ALL
        ? set
        : memo(results, set, () => {
            this.budget.spend();
            const level = this.level(set);
            const [low, high] = [forget(this.get(set, LOW)), forget(this.get(set, LOW + 1))];
            return isForgotten(level) ? this.or(low, high) : this.node(level, low, high);
          });
    return forget;
  }

  /** The states in which a field's value, now or next, is within two bounds. */
  between(field: Field, side: typeof NOW | typeof NEXT, least: number, most: number): States {
    const build = (level: number, base: number): States => {
      const count = 2 ** ((field.end - level) / 2);
      if (base > most || base + count <= least) return EMPTY;
      if (base >= least && base + count - 1 <= most) return ALL;
      return this.node(level + side, build(level + 2, base), build(level + 2, base + count / 2));
    };
    return least > most ? EMPTY : build(field.start, 0);
  }

  /** The levels that a set depends on, each with the number of nodes that it has there. */
  support(set: States): Map<number, number> {
    const levels = new Map<number, number>();
    const seen = new Set([set]);
    for (const node of seen) {
      if (node <= ALL) continue;
      levels.set(this.level(node), (levels.get(this.level(node)) ?? 0) + 1);
      seen.add(this.get(node, LOW)).add(this.get(node, LOW + 1));
    }
    this.budget.spend(seen.size);
    return levels;
  }
}
