import type { Playtest } from "../../ir/playtest.ts";
import { answer } from "../../runtime/game/answer.ts";
import type { Answer } from "../../runtime/game/answers.ts";
import type { Game } from "../../runtime/game/game.ts";
import { itemAt } from "../../runtime/game/script.ts";
import { startGame } from "../../runtime/game/start.ts";
import { recordPlaytest } from "../playtest/record.ts";
import { runPlaytest } from "../playtest/run.ts";
import { causeOf, circleOf } from "./explain.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Reason } from "./proof.ts";
import type { Found } from "./search/guide.ts";
import type { Judge } from "./stuck.ts";
import { partyText } from "./wording.ts";

/** Plays the answers that the game accepts, and returns it with them. */
function replay(
  { script }: Inquiry,
  { start }: Found,
  answers: readonly Answer[],
): [Game, Answer[]] {
  const game = startGame(script, start);
  return [game, answers.filter((given) => answer(game, given))];
}

/** How many answers it takes until there is no way back. */
function pointOfNoReturn(
  inquiry: Inquiry,
  judge: Judge,
  found: Found,
  answers: readonly Answer[],
): number {
  let [free, stuck] = [-1, answers.length];
  while (stuck - free > 1) {
    const middle = (free + stuck) >> 1;
    if (judge.isStuck(replay(inquiry, found, answers.slice(0, middle))[0])) stuck = middle;
    else free = middle;
  }
  return stuck;
}

/** Leaves out runs of answers that a random game did not need in order to get stuck. */
export function shortened(inquiry: Inquiry, judge: Judge, found: Found): Found {
  const budget = inquiry.budget("search", 2);
  let answers = found.answers.slice(0, pointOfNoReturn(inquiry, judge, found, found.answers));
  for (let run = answers.length >> 1; run > 0; run = run > 8 ? run >> 1 : run - 1) {
    for (let at = answers.length - run; at >= 0 && budget.left > 0; at--) {
      const [game, kept] = replay(inquiry, found, answers.toSpliced(at, run));
      budget.left -= kept.length >> 2;
      if (kept.length < answers.length && judge.isStuck(game, true, budget)) answers = kept;
      if (run > 8) at -= run >> 1;
    }
  }
  return { ...found, answers };
}

/** The fault that a stuck game shows, or null if its playtest does not pass. */
export function faultOf(inquiry: Inquiry, judge: Judge, found: Found): Reason | null {
  const { script, survey } = inquiry;
  const { start, answers } = found;
  const circle = circleOf(survey, replay(inquiry, found, answers)[0]);
  const fatal = pointOfNoReturn(inquiry, judge, found, answers) - 1;
  const cause =
    fatal < 0
      ? null
      : causeOf(survey, replay(inquiry, found, answers.slice(0, fatal))[0], itemAt(answers, fatal));
  const recorded = recordPlaytest(script, circle.text, start, answers);
  const playtest: Playtest = {
    ...recorded,
    steps: recorded.steps.with(-1, { kind: "expect", expectation: { kind: "stuck" } }),
  };
  if (runPlaytest(script, playtest, { isStuck: (game) => judge.isStuck(game) }).failure)
    return null;
  return {
    claim: circle.halts ? "no-runaway" : "no-trap",
    certain: true,
    message: `${partyText(start.party, start.mode)}, ${cause ? `if ${cause.text}, ` : ""}${circle.text}.`,
    node: circle.node,
    cause: cause?.node ?? null,
    playtest,
  };
}
