import type { Adventure } from "../../ir/adventure.ts";
import type { Playtest, Step } from "../../ir/playtest.ts";
import type { Game } from "../../runtime/game/game.ts";
import { loadScript } from "../../runtime/game/script.ts";
import { mayEnd, type Abstraction } from "./abstraction.ts";
import { within, type Budget } from "./budget.ts";
import { Inquiry } from "./inquiry.ts";
import { everyAnswer, giving } from "./search/answers.ts";
import { seek, type Quest } from "./search/seek.ts";
import { matcher, nodesOf } from "./search/sites.ts";
import { EMPTY } from "./symbolic/diagrams.ts";
import { remembered } from "./symbolic/layout.ts";
import { setAt, type Sets } from "./symbolic/space.ts";

/** Tells whether no play leads from a game to a written ending. Where it cannot tell, it says no. */
export class Judge {
  private readonly inquiry: Inquiry;
  private readonly hopes = new Map<Abstraction, Sets | null>();

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
  }

  private byModel(model: Abstraction, game: Game): boolean | null {
    const nodes = nodesOf(model.space, game);
    const meets = matcher(model.space, game.state);
    if (!nodes.some((node) => meets(setAt(model.reach, node)))) return null;
    if (!nodes.some((node) => meets(model.doubts.get(node) ?? EMPTY))) return false;
    const hopes = remembered(this.hopes, model, () =>
      this.inquiry.consult(model, () => mayEnd(model)),
    );
    return hopes && !nodes.some((node) => meets(setAt(hopes, node))) ? true : null;
  }

  /** The models speak only of games that have followed the script from its start. */
  isStuck(
    game: Game,
    followsScript = true,
    budget: Budget = this.inquiry.budget("search"),
  ): boolean {
    if (game.state.halt) return true;
    if (game.state.ending) return false;
    for (const model of followsScript ? this.inquiry.models() : []) {
      const verdict = this.byModel(model, game);
      if (verdict !== null) return verdict;
    }
    const spared = { ...game, listener: undefined, trace: undefined, spare: () => undefined };
    const quest: Quest = {
      isGoal: ({ state }) => state.ending !== null,
      plays: (from) => everyAnswer(from).map(giving),
    };
    return within(() => seek(this.inquiry.survey, spared, quest, budget)) === false;
  }
}

const LIBERTIES: readonly Step["kind"][] = ["mercy", "improvise", "set", "jump", "join", "leave"];

/** Decides `expect stuck` for the playtests of an adventure. It does no work until it is asked. */
export function stuckJudge(adventure: Adventure): (game: Game, playtest: Playtest) => boolean {
  let judge: Judge | undefined;
  return (game, { party, start, givens, steps }) => {
    judge ??= new Judge(new Inquiry(loadScript(adventure)));
    const followsScript =
      start === null &&
      givens.length === 0 &&
      party.length >= adventure.party.min &&
      party.length <= adventure.party.max &&
      !steps.some(({ kind }) => LIBERTIES.includes(kind));
    return judge.isStuck(game, followsScript);
  };
}
