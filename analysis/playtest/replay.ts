import type { Adventure } from "../../ir/adventure.ts";
import type { Playtest, Step } from "../../ir/playtest.ts";
import { canDecline } from "../../runtime/game/questions.ts";
import { newSession, play, type Session } from "../../runtime/saves/session.ts";
import { answerFor } from "./answer-for.ts";

/** Each decline is a step of the session's journal, so an endless run of offers is cut short. */
const MAX_DECLINES = 200;

/** The steps of a playtest that do something. */
export function movesOf({ steps }: Playtest): Step[] {
  return steps.filter(({ kind }) => kind !== "expect");
}

/** The session at the question that a step answers, or at the first that cannot be declined. */
function declinedUpTo(from: Session, step: Step | undefined): Session {
  let session = from;
  for (let count = 0; count < MAX_DECLINES; count++) {
    const { game } = session;
    if ((step && answerFor(game, step)) || !canDecline(game.question)) return session;
    session = play(session, { kind: "decline" }) ?? session;
  }
  return from;
}

/**
 * The sessions of a playtest's game: at its start, and after each of its moves. They end early at a
 * move that does not fit the adventure.
 */
export function* replayOf(adventure: Adventure, playtest: Playtest): Generator<Session, void> {
  let session: Session | null;
  try {
    session = newSession(adventure, playtest);
  } catch (error) {
    if (error instanceof RangeError) return;
    throw error;
  }
  yield session;
  const moves = movesOf(playtest);
  for (const [index, move] of moves.entries()) {
    const asked: Session = declinedUpTo(session, move);
    const given = answerFor(asked.game, move);
    session = given && play(asked, given);
    if (!session) return;
    yield index === moves.length - 1 ? declinedUpTo(session, undefined) : session;
  }
}
