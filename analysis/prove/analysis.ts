import type { Game } from "../../runtime/game/game.ts";
import { attempt, type Budget } from "./budget.ts";
import { memo } from "./memo.ts";
import type { Model } from "./model/model.ts";
import { RANK } from "./model/variables.ts";
import { likeliestNodesOf, matcherOf, nodesOf, startMatcher } from "./observe.ts";
import type { Lineup } from "./search/parties.ts";
import { ALL, EMPTY, type States } from "./symbolic/bdd.ts";
import { type Query, solve } from "./symbolic/fixpoint.ts";
import type { Node } from "./symbolic/graph.ts";
import { type MayQuery, type Reach, reachExactly, refinements } from "./symbolic/refinement.ts";
import { setAt, type Sets, type System } from "./symbolic/system.ts";

/** What a model knows of the way to a goal. */
export interface Guide extends Pick<Reach, "sets" | "isFinal"> {
  distance: (game: Game) => number | null;
}

export const everywhere =
  (test: (node: Node) => unknown) =>
  (node: Node): States =>
    test(node) ? ALL : EMPTY;

export const hasEnded = ({ place }: Node): boolean => place.hasEnded;
export const isVictory = ({ ending }: Node): boolean => ending?.result === "victory";
export const isReal = ({ loses }: Node): boolean => !loses;

/** The share of a model's steps within which an answer counts as quick. */
const QUICK = 1 / 8;

/** A model, and the questions that are put to it. An answer is null if it takes too many steps. */
export class Analysis {
  readonly model: Model;
  /** What the claims may spend on this model. Other work brings steps of its own. */
  private readonly budget: Budget;
  private readonly answers = new Map<string, unknown>();
  private readonly quickSteps: number;
  /** Some answer has not been quick with every variable. */
  isSlow = false;
  /** Where the work was when the claims' steps, or the room for sets, first ran out. */
  stoppedAt: System["latest"] = null;

  constructor(model: Model, budget: Budget) {
    this.model = model;
    this.budget = budget;
    this.quickSteps = budget.left * QUICK;
  }

  work<Result>(compute: () => Result, budget = this.budget): Result | null {
    const { bdd } = this.model.system;
    const outer = bdd.budget;
    bdd.budget = budget;
    const result = attempt(compute);
    bdd.budget = outer;
    if (result === null && budget === this.budget) this.stoppedAt ??= this.model.system.latest;
    return result;
  }

  private once<Result>(name: string, compute: () => Result | null): Result | null {
    return memo(this.answers, name, compute) as Result | null;
  }

  solve(query: Query, budget?: Budget): Sets | null {
    return this.work(() => solve(this.model.system, query), budget);
  }

  /** The states at heads that are not in some sets. */
  outside(sets: Sets | null, budget?: Budget): Sets | null {
    const { bdd, nodes } = this.model.system;
    return (
      sets &&
      this.work(
        () =>
          Int32Array.from(nodes, (node) =>
            node.isHead ? bdd.minus(ALL, setAt(sets, node)) : EMPTY,
          ),
        budget,
      )
    );
  }

  /** The lineups with which a game may start in a set. */
  lineupsIn(states: States, lineups: readonly Lineup[]): Lineup[] {
    return lineups.filter((lineup) => startMatcher(this.model, lineup)(states));
  }

  startOf(sets: Sets): States {
    return setAt(sets, this.model.system.start);
  }

  /** Whether a real game may be in some sets. Null if the model has no site for its question. */
  mayBeIn(game: Game, sets: Sets): boolean | null {
    const nodes = nodesOf(this.model, game);
    const meets = matcherOf(this.model, game);
    return nodes.length > 0 ? nodes.some((node) => meets(setAt(sets, node))) : null;
  }

  /** The order in which states are found to lead to the goal stands in for their distance from it. */
  private guideFrom({ sets, rings, isFinal }: Reach): Guide {
    const distance = (game: Game): number | null => {
      const meets = matcherOf(this.model, game);
      const nearest = (nodes: Node[]): number =>
        Math.min(...nodes.map((node) => rings.first(node, meets)));
      const nodes = nodesOf(this.model, game);
      if (nodes.length === 0) return null;
      const likeliest = nearest(likeliestNodesOf(game, nodes));
      // `Infinity` is a claim that there is no way, so it must hold at every node.
      if (likeliest < Infinity || nearest(nodes) === Infinity) return likeliest;
      return Number.MAX_VALUE;
    };
    return { sets, isFinal, distance };
  }

  /** A guide that goes by every variable, and so can tell of any game that it has no way. */
  guide(query: MayQuery, budget?: Budget): Guide | null {
    const reach = this.work(() => reachExactly(this.model.system, query), budget);
    return reach && this.guideFrom(reach);
  }

  private ifQuick<Result>(budget: Budget, work: (part: Budget) => Result | null): Result | null {
    const result = this.isSlow ? null : budget.allow(this.quickSteps, work);
    this.isSlow ||= result === null;
    return result;
  }

  /** Guides for games from the start: the one with every variable if that is quick, or else ever finer ones. */
  *guides(query: MayQuery, budget = this.budget): Generator<Guide> {
    const exact = this.ifQuick(budget, (part) => this.guide(query, part));
    if (exact) return yield exact;
    const { system } = this.model;
    const story = [...system.encoder.fields.keys()].filter(({ rank }) => rank > RANK.opponents);
    const reaches = refinements(system, query, new Set(story));
    const next = (): Reach | null | undefined => this.work(() => reaches.next().value, budget);
    for (let reach = next(); reach; reach = next()) yield this.guideFrom(reach);
  }

  /** The states at the start from which play may get to a goal. */
  startsTo(query: MayQuery): States | null {
    for (const { sets, isFinal } of this.guides(query)) if (isFinal) return this.startOf(sets);
    return null;
  }

  /** The way to a written ending, for a party that is healed when it would lose. */
  get toEnding(): Guide | null {
    return this.once("to ending", () => this.guide({ goal: everywhere(hasEnded) }));
  }

  victoryGuide(budget?: Budget): Guide | null {
    return this.once("to victory", () =>
      this.guide({ goal: everywhere(isVictory), passes: isReal }, budget),
    );
  }

  get toVictory(): Guide | null {
    return this.victoryGuide();
  }

  /** The states at heads from which the table is not sure to be able to reach an ending. */
  get unsureOfEnding(): Sets | null {
    return this.once("unsure of ending", () =>
      this.outside(this.solve({ modality: "must", goal: everywhere(hasEnded) })),
    );
  }

  /** A search for victories can stop once every game at the start has one. */
  get victoryQuery(): MayQuery {
    const { start } = this.model.system;
    const onGrowth = (node: Node, states: States): boolean => node === start && states === ALL;
    return { goal: everywhere(isVictory), passes: isReal, onGrowth };
  }

  /** The states from which the table can win. */
  get sureOfVictory(): Sets | null {
    return this.once("sure of victory", () =>
      this.solve({ ...this.victoryQuery, modality: "must" }),
    );
  }

  /** Works out `sureOfVictory` if that takes few steps, and tells whether it did. */
  isQuickAboutVictory(): boolean {
    const sets = this.ifQuick(this.budget, (part) =>
      this.solve({ ...this.victoryQuery, modality: "must" }, part),
    );
    if (sets) this.answers.set("sure of victory", sets);
    return sets !== null;
  }
}
