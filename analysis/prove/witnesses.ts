import type { Playtest } from "../../ir/playtest.ts";
import type { StatementOf } from "../../ir/statement.ts";
import type { Game } from "../../runtime/game/game.ts";
import { recordPlaytest } from "../playtest/record.ts";
import { runPlaytest } from "../playtest/run.ts";
import type { Budget } from "./budget.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Witness } from "./proof.ts";
import { gamesTo, guideTo, outOfCombat, type Guide } from "./search/guide.ts";
import { EMPTY } from "./symbolic/diagrams.ts";
import { setAt } from "./symbolic/space.ts";

type Ending = StatementOf<"end">;

/** All the witnesses together may take as many steps as this many searches. */
const SEARCHES = 5;

function witnessOf(
  inquiry: Inquiry,
  ending: Ending,
  title: string,
  { guiding, playing, retrying }: Record<"guiding" | "playing" | "retrying", Budget>,
): Playtest | null {
  const { script } = inquiry;
  const model = inquiry.models().at(-1);
  const guide = guideTo(
    inquiry,
    model,
    (node) => (model && node.ending === ending ? setAt(model.reach, node) : EMPTY),
    guiding,
  );
  const isGoal = ({ state }: Game): boolean =>
    state.ending?.title === ending.title && state.ending.result === ending.result;
  const follow = (lead: Guide, budget: Budget): Playtest | null => {
    const own = { left: Math.min(budget.left, inquiry.budget("search").left) };
    budget.left -= own.left;
    let witness: Playtest | null = null;
    for (const { start, answers } of gamesTo(inquiry, lead, isGoal, own)) {
      const playtest = recordPlaytest(script, title, start, answers);
      if (runPlaytest(script, playtest).failure) continue;
      witness = playtest;
      break;
    }
    budget.left += own.left;
    return witness;
  };
  return follow(guide, playing) ?? follow(outOfCombat(guide), retrying);
}

/** A playtest for each ending. Lines that end the game with the same words share one. */
export function witnessesOf(inquiry: Inquiry, endings: readonly Ending[]): Witness[] {
  const playing = inquiry.budget("search", SEARCHES);
  const budgets = { guiding: inquiry.budget("model"), playing, retrying: inquiry.budget("search") };
  const groups = Map.groupBy(endings, ({ result, title }) => `${result}: ${title}`);
  return [...groups].flatMap(([title, alike]) => {
    let playtest: Playtest | null = null;
    const ending =
      alike.find(
        (one) => playing.left > 0 && (playtest = witnessOf(inquiry, one, title, budgets)),
      ) ?? alike[0];
    return ending ? [{ ending, playtest }] : [];
  });
}
