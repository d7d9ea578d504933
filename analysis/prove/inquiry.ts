import type { Script } from "../../runtime/game/script.ts";
import { abstract, type Abstraction } from "./abstraction.ts";
import { within, type Budget } from "./budget.ts";
import { surveyOf, type Survey } from "./model/survey.ts";
import { remembered } from "./symbolic/layout.ts";

/** The steps that each kind of work may take, before `effort` multiplies them. */
const STEPS = {
  /** Operations on sets of states, for each model and again for each use of it. */
  model: { base: 30_000_000, perNode: 3000 },
  /** Answers given to the real runtime in one search of all its states. */
  exact: { base: 120_000, perNode: 0 },
  /** Answers given in one search for a single game. */
  search: { base: 20_000, perNode: 20 },
};

/** One adventure under examination, and what has been worked out about it so far. */
export class Inquiry {
  readonly script: Script;
  readonly survey: Survey;
  private readonly effort: number;
  private readonly made = new Map<boolean, Abstraction | null>();

  constructor(script: Script, effort = 1) {
    this.script = script;
    this.survey = surveyOf(script);
    this.effort = effort;
  }

  budget(work: keyof typeof STEPS, share = 1): Budget {
    const { base, perNode } = STEPS[work];
    return { left: Math.ceil((base + perNode * this.script.nodes.length) * this.effort * share) };
  }

  /** Null if the model is too large. */
  abstraction(fine: boolean): Abstraction | null {
    return remembered(this.made, fine, () =>
      within(() => abstract(this.survey, fine, this.budget("model"))),
    );
  }

  /** The coarse model, and the fine one too if that leaves anything open. Only those that hold. */
  models(): Abstraction[] {
    const coarse = this.abstraction(false);
    if (!coarse || coarse.beyond.size > 0) return [];
    const isOpen = coarse.unwon.length + coarse.doubts.size + coarse.silences.size > 0;
    const fine = isOpen ? this.abstraction(true) : null;
    return fine && fine.beyond.size === 0 ? [coarse, fine] : [coarse];
  }

  /** More work on a model's sets, or null if it takes too many steps. */
  consult<Result>(
    { space }: Abstraction,
    work: () => Result,
    budget = this.budget("model"),
  ): Result | null {
    space.sets.budget = budget;
    return within(work);
  }
}
