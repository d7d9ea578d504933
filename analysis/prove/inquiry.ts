import type { Script } from "../../runtime/game/script.ts";
import { abstract, type Abstraction } from "./abstraction.ts";
import { within, type Budget } from "./budget.ts";
import { GRAINS, type Grain } from "./model/graph.ts";
import { surveyOf, type Survey } from "./model/survey.ts";
import { remembered } from "./symbolic/layout.ts";

/** The steps that each kind of work may take, before `effort` multiplies them. */
const STEPS = {
  /** Operations on sets of states, for each model and again for each use of it. */
  model: { base: 60_000_000, perNode: 3000 },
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
  private readonly made = new Map<Grain, Abstraction | null>();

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
  abstraction(grain: Grain): Abstraction | null {
    return remembered(this.made, grain, () =>
      within(() => abstract(this.survey, grain, this.budget("model"))),
    );
  }

  /** The models that hold, each finer than the last, until one leaves no trap or runaway open. */
  models(): Abstraction[] {
    const models: Abstraction[] = [];
    for (const grain of GRAINS) {
      const model = this.abstraction(grain);
      if (!model || model.beyond.size > 0) break;
      models.push(model);
      if (model.doubts.size + model.silences.size === 0) break;
    }
    return models;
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
