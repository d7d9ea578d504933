import type { Playtest } from "../../ir/playtest.ts";
import type { StatementOf } from "../../ir/statement.ts";
import type { Game } from "../../runtime/game/game.ts";
import { recordPlaytest } from "../playtest/record.ts";
import { runPlaytest } from "../playtest/run.ts";
import type { Budget } from "./budget.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Witness } from "./proof.ts";
import { gamesTo, guideTo } from "./search/guide.ts";
import { EMPTY } from "./symbolic/diagrams.ts";
import { setAt } from "./symbolic/space.ts";

type Ending = StatementOf<"end">;

/** All the witnesses together may take as many steps as this many searches. */
const SEARCHES = 5;

function witnessOf(
  inquiry: Inquiry,
  ending: Ending,
  title: string,
  guiding: Budget,
  playing: Budget,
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
  const own = { left: Math.min(playing.left, inquiry.budget("search").left) };
  playing.left -= own.left;
  let witness: Playtest | null = null;
  for (const { start, answers } of gamesTo(inquiry, guide, isGoal, own)) {
    const playtest = recordPlaytest(script, title, start, answers);
    if (runPlaytest(script, playtest).failure) continue;
    witness = playtest;
    break;
  }
  playing.left += own.left;
  return witness;
}

/** A playtest for each ending. Lines that end the game with the same words share one. */
export function witnessesOf(inquiry: Inquiry, endings: readonly Ending[]): Witness[] {
  const [guiding, playing] = [inquiry.budget("model"), inquiry.budget("search", SEARCHES)];
  const groups = Map.groupBy(endings, ({ result, title }) => `${result}: ${title}`);
  return [...groups].flatMap(([title, alike]) => {
    let playtest: Playtest | null = null;
    const ending =
      alike.find(
        (one) => playing.left > 0 && (playtest = witnessOf(inquiry, one, title, guiding, playing)),
      ) ?? alike[0];
    return ending ? [{ ending, playtest }] : [];
  });
}
