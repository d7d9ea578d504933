import { ALL, EMPTY, type States } from "./bdd.ts";
import { type Node, TIER } from "./graph.ts";
import type { Cycle, Region } from "./schedule.ts";
import { setAt, type Sets, type System, type View } from "./system.ts";

export interface Query {
  /** `may`: some play might get there. `must`: in every game, the table can get there. */
  modality: "may" | "must";
  /** What a `may` fixpoint sees of guards and updates. By default it sees all. */
  view?: View;
  /** The states at a node that count as having arrived. */
  goal: (node: Node) => States;
  /** The only nodes that have a goal, if they are few. */
  goalNodes?: Iterable<Node>;
  /** Whether a way may lead on from a node. By default it may. */
  passes?: (node: Node) => boolean;
  /** Is told whenever a node's set grows, which it does nearest first. True ends the search. */
  onGrowth?: (node: Node, states: States) => boolean;
}

/** A variable with more writers than this is not particular to any part of a cycle. */
const FEW_WRITERS = 4;

/** Marks a stale exit that is conditional. It waits until work on its scene is for the sake of where it leads. */
const WAITING = 255;

const tierOf = (node: Node): number => node.place.tier ?? TIER.plain;

class Fixpoint {
  readonly sets: Sets;
  private readonly isStale: Uint8Array;
  private readonly system: System;
  private readonly query: Query;
  /** Nodes of higher tiers wait. */
  lastTier: number = TIER.attack;
  isDone = false;
  /** The scenes in which some node has ever been stale. */
  readonly touched = new Set<object>();

  constructor(system: System, query: Query) {
    this.system = system;
    this.query = query;
    this.sets = new Int32Array(system.nodes.length);
    this.isStale = new Uint8Array(system.nodes.length);
    system.bdd.budget.spend(system.nodes.length >> (query.goalNodes ? 7 : 3));
    for (const node of query.goalNodes ?? system.nodes) {
      this.grow(node, query.goal(node));
      if (setAt(this.sets, node) !== EMPTY) this.touched.add(node.place.scene);
    }
  }

  private grow(node: Node, states: States): void {
    if (states === setAt(this.sets, node)) return;
    this.sets[node.id] = states;
    this.isDone ||= this.query.onGrowth?.(node, states) ?? false;
    for (const source of this.system.sources[node.id] ?? []) {
      if (this.query.passes?.(source) === false || setAt(this.sets, source) === ALL) continue;
      const isExit = source.place.scene !== node.place.scene;
      this.isStale[source.id] = isExit && source.place.isConditional ? WAITING : tierOf(source);
      if (isExit) this.touched.add(source.place.scene);
    }
  }

  /** The stale node of the lowest tier that has the lowest id, which settles each loop before what leads to it. */
  private nextStale({ first, entry }: Region): Node | undefined {
    const stale = this.isStale.subarray(first, entry.id + 1);
    for (let tier = 1; tier <= this.lastTier && !this.isDone; tier++) {
      const offset = stale.indexOf(tier);
      if (offset >= 0) return this.system.nodes[first + offset];
    }
    return undefined;
  }

  /** Follows the conditional exits to one other scene, or else all. Tells whether the scene's set has grown. */
  private settleRegion(region: Region, onlyTo?: Region): boolean {
    const { system, sets, query } = this;
    const before = setAt(sets, region.entry);
    system.bdd.budget.spend(region.exits.length);
    for (const exit of region.exits) {
      if (
        this.isStale[exit.id] === WAITING &&
        (!onlyTo || exit.edges.some(({ to }) => to === onlyTo.entry))
      )
        this.isStale[exit.id] = TIER.plain;
    }
    for (let node = this.nextStale(region); node; node = this.nextStale(region)) {
      this.isStale[node.id] = 0;
      system.bdd.budget.spend(1 + ((node.id - region.first) >> 9));
      const found =
        query.modality === "may"
          ? system.mayStep(node, sets, query.view)
          : system.mustStep(node, sets);
      this.grow(node, system.bdd.or(setAt(sets, node), found));
    }
    return setAt(sets, region.entry) !== before;
  }

  /** Brings what is known at the root along the way back from a scene, and what the scene adds to the root. */
  private roundTrip(region: Region, fresh: Set<Region>): void {
    const back: Region[] = [];
    for (let next = region.back; next && !fresh.has(next); next = next.back) back.push(next);
    for (const part of back.toReversed()) this.settleRegion(part, part.back ?? part);
    for (const part of back) fresh.add(part);
    this.settleRegion(region);
    for (let part = region; part.from && this.settleRegion(part.from, part);) part = part.from;
  }

  /**
   * Each scene's work is carried to the root before the next scene starts from there, so that parts
   * which do not touch make a product of small sets. When the root's set comes to depend on another
   * variable, the scenes that write it go next, since they are likely to take it out again.
   */
  settleCycle({ root, regions, writers }: Cycle): void {
    const { bdd, encoder } = this.system;
    const isStale = (region: Region): boolean =>
      !this.isDone &&
      (!!this.nextStale(region) || region.exits.some(({ id }) => this.isStale[id] === WAITING));
    /** The scenes that have heard of the root's present set. */
    const fresh = new Set<Region>();
    let [rootSet, support] = [EMPTY, new Map<number, number>()];
    while (regions.some(isStale)) {
      const agenda = regions.filter(isStale);
      for (let region = agenda.pop(); region && !this.isDone; region = agenda.pop()) {
        this.roundTrip(region, fresh);
        if (writers.size === 0 || rootSet === setAt(this.sets, root.entry)) continue;
        // A scene that has got somewhere may get further by being played again.
        agenda.push(region);
        fresh.clear();
        const before = support;
        support = bdd.support((rootSet = setAt(this.sets, root.entry)));
        const added = [...support.keys()].filter((level) => !before.has(level));
        for (const variable of new Set(added.map((level) => encoder.levels[level]))) {
          const scenes = variable && writers.get(variable);
          if (scenes && scenes.size <= FEW_WRITERS) agenda.push(...scenes);
        }
      }
    }
  }
}

/** The states at each node from which play gets to a goal: a least fixpoint, worked out backwards. */
export function solve(system: System, query: Query): Sets {
  const fixpoint = new Fixpoint(system, query);
  // A search that can stop early mostly does so before any setback has to be looked at.
  for (const tier of [TIER.attack, TIER.setback]) {
    fixpoint.lastTier = tier;
    for (const cycle of system.cycles) {
      if (fixpoint.isDone) break;
      if (cycle.regions.some(({ entry }) => fixpoint.touched.has(entry.place.scene)))
        fixpoint.settleCycle(cycle);
    }
  }
  return fixpoint.sets;
}
