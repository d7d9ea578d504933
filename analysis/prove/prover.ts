import type { Hero } from "../../ir/cast.ts";
import { answer } from "../../runtime/game/answer.ts";
import type { Answer } from "../../runtime/game/answers.ts";
import type { Game, Observers } from "../../runtime/game/game.ts";
import type { Script } from "../../runtime/game/script.ts";
import { startGame } from "../../runtime/game/start.ts";
import { Analysis, everywhere } from "./analysis.ts";
import { attempt, Budget } from "./budget.ts";
import { conforms, type Transition } from "./conformance.ts";
import { memo } from "./memo.ts";
import { type Facts, factsOf } from "./model/facts.ts";
import { buildModel } from "./model/model.ts";
import { type Precision, PRECISIONS, trackedCards } from "./model/precision.ts";
import type { Bug, Phase, ProveOptions } from "./proof.ts";
import { type Lineup, lineupsOf, type Start } from "./search/parties.ts";
import { keysFor } from "./search/states.ts";
import { EMPTY } from "./symbolic/bdd.ts";
import type { Node } from "./symbolic/graph.ts";

/** The steps that a piece of work may take, before `effort` multiplies them. */
const STEPS = {
  /** Operations on sets of states. */
  symbolic: { base: 24_000_000, perNode: 3000 },
  /** Answers given to the real runtime. */
  concrete: { base: 20_000, perNode: 20 },
};
const CONFORMANCE_SHARE = 1 / 200;

/** A real game. */
export interface Played {
  start: Start;
  answers: Answer[];
}

/** One adventure under examination, and what has been worked out about it so far. */
export class Prover {
  readonly script: Script;
  readonly facts: Facts;
  readonly lineups: Lineup[];
  readonly keyOf: (game: Game) => string;
  /** The cards and currencies that a search should care about. */
  readonly matters: ReadonlySet<string>;
  readonly isOwn: (node: object) => boolean;
  phase: Phase = "games";
  /** Steps of real games, which every model is checked against before it is used. */
  readonly transitions: Transition[] = [];
  bug: Bug | null = null;
  /** A place that play may get to, and that no model follows. */
  unsupported: Node | null = null;
  private readonly options: ProveOptions;
  private readonly built = new Map<Precision, Analysis | null>();

  constructor(script: Script, options: ProveOptions = {}) {
    this.script = script;
    this.options = options;
    this.facts = factsOf(script);
    this.lineups = lineupsOf(script);
    this.keyOf = keysFor(script, this.facts);
    this.isOwn = options.isOwn ?? (() => true);
    const cards = [...trackedCards(script, this.facts, PRECISIONS[1] as Precision)].map(
      ({ id }) => id,
    );
    const prices = this.facts.statements.flatMap((statement) => {
      const offers =
        statement.kind === "choice"
          ? statement.options
          : statement.kind === "conversation"
            ? statement.asks
            : [];
      return offers.flatMap(({ price }) => price?.currency ?? []);
    });
    this.matters = new Set([...cards, ...prices]);
  }

  budget(work: keyof typeof STEPS, share = 1): Budget {
    const { effort = 1, onProgress } = this.options;
    const { base, perNode } = STEPS[work];
    return new Budget((base + perNode * this.script.nodes.length) * effort * share, () =>
      onProgress?.(this.phase),
    );
  }

  /** Plays a game as far as its answers are accepted. */
  replay({ start, answers }: Played, observers: Observers = {}): Game {
    const game = startGame(this.script, start, observers);
    for (const given of answers) if (!answer(game, given)) break;
    return game;
  }

  /** The models are not used again. */
  reportBug(problem: string, node: object): void {
    this.bug ??= {
      message: `This is a bug in Tableread: ${problem}. Please report it, with this adventure.`,
      node,
    };
  }

  /** A model for the parties of a roster. Null if it is too large, or does not follow all of play. */
  analyse(precision: Precision, roster: readonly Hero[], budget: Budget): Analysis | null {
    const model = attempt(() => buildModel(this.script, this.facts, precision, roster, budget));
    if (!model) return null;
    const analysis = new Analysis(model, budget);
    for (const node of model.system.nodes.filter(({ unsupported }) => unsupported)) {
      const sets = analysis.solve({ modality: "may", goal: everywhere((other) => other === node) });
      if (sets && analysis.startOf(sets) === EMPTY) continue;
      this.unsupported = node;
      return null;
    }
    return analysis;
  }

  /** The model for all parties at a precision, once it has agreed with the real games. */
  analysis(precision: Precision): Analysis | null {
    const build = (): Analysis | null => {
      const analysis = this.analyse(
        precision,
        this.script.adventure.heroes,
        this.budget("symbolic"),
      );
      const budget = this.budget("symbolic", CONFORMANCE_SHARE);
      const stray = analysis?.work(
        () => this.transitions.find((step) => !conforms(analysis.model, step)),
        budget,
      );
      if (stray) this.reportBug("a real game took a step that the proof had ruled out", stray.node);
      return analysis;
    };
    const analysis = this.bug ? null : memo(this.built, precision, build);
    return this.bug ? null : analysis;
  }

  /** The models that have been built, least precise first. */
  get analyses(): Analysis[] {
    return this.bug ? [] : [...this.built.values()].filter((analysis) => analysis !== null);
  }
}
