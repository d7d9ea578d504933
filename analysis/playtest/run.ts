import type { Adventure } from "../../ir/adventure.ts";
import type { Playtest, Step } from "../../ir/playtest.ts";
import { isCounted, isPool } from "../../ir/rules.ts";
import { answer } from "../../runtime/game/answer.ts";
import type { Answer } from "../../runtime/game/answers.ts";
import type { GameEvent } from "../../runtime/game/events.ts";
import type { Game, Observers } from "../../runtime/game/game.ts";
import { throwOf } from "../../runtime/game/legal.ts";
import { canDecline } from "../../runtime/game/questions.ts";
import { plainText } from "../../runtime/game/reading.ts";
import { canShow } from "../../runtime/game/rolls/extras.ts";
import { loadScript, type Script } from "../../runtime/game/script.ts";
import { SetupError, startGame } from "../../runtime/game/start.ts";
import { rangeOf } from "../../runtime/odds/distribution.ts";
import { answerFor, type StepOf } from "./answer-for.ts";
import { statusOf } from "./offers.ts";
import { describeDice, describeQuestion } from "./describe.ts";
import { checkExpectation, type Told } from "./expect.ts";
import { printFact, printStep } from "./print.ts";

/** After this many offers declined in a row, the script is taken to loop for ever. */
const MAX_DECLINES = 10_000;

export interface PlaytestFailure {
  /** The step, the `given` or the playtest itself: a key of the compiler's source map. */
  node: object;
  expected: string;
  found: string;
}

export interface PlaytestResult {
  playtest: Playtest;
  failure: PlaytestFailure | null;
  /** The game as the playtest left it, if it could start. */
  game: Game | null;
}

export interface PlaytestOptions extends Observers {
  /** Decides `expect stuck` for a game that has not halted. */
  isStuck?: (game: Game, playtest: Playtest) => boolean;
}

interface Run {
  game: Game;
  told: Told;
  /** The `expect` lines since the last step, which are checked just before the next. */
  pending: StepOf<"expect">[];
  isStuck: (game: Game) => boolean;
}

function check({ game, told, isStuck }: Run, steps: StepOf<"expect">[]): PlaytestFailure | null {
  for (const step of steps) {
    const found = checkExpectation(game, step.expectation, told, isStuck);
    if (found !== null) return { node: step, expected: printFact(step.expectation), found };
  }
  return null;
}

/**
 * Declines offers until the step answers the open question, and gives that answer. Null if a
 * question that cannot be declined comes first. `beforeDecline` is called at each offer.
 */
export function declineUntil(
  game: Game,
  step: Step | null,
  beforeDecline?: () => void,
): Answer | null {
  for (let count = 0; ; count++) {
    const given = step && answerFor(game, step);
    if (given || !canDecline(game.question) || count === MAX_DECLINES) return given;
    beforeDecline?.();
    answer(game, { kind: "decline" });
  }
}

interface Arrival {
  given: Answer | null;
  /** The first few offers that were declined. */
  declined: string[];
  failure: PlaytestFailure | null;
}

/**
 * Plays on to a step, and checks the pending lines there. One about a line of a conversation or a
 * shop is checked on the way, before that is declined.
 */
function playUpTo(run: Run, step: Step | null): Arrival {
  const { game } = run;
  const declined: string[] = [];
  let failure: PlaytestFailure | null = null;
  const isAboutOffer = ({ expectation }: StepOf<"expect">): boolean =>
    expectation.kind === "offer" && statusOf(game, expectation.title) !== null;
  const given = declineUntil(game, step, () => {
    if (declined.length < 3) declined.push(describeQuestion(game));
    const due = run.pending.filter(isAboutOffer);
    if (due.length > 0) run.pending = run.pending.filter((each) => !isAboutOffer(each));
    failure ??= check(run, due);
  });
  failure ??= check(run, run.pending.splice(0));
  return { given, declined, failure };
}

function describePosition(game: Game): string {
  const endless = canDecline(game.question) ? `${MAX_DECLINES} offers in a row, and still ` : "";
  return `${endless}${describeQuestion(game)} (scene ${game.state.scene})`;
}

function takeStep(run: Run, step: Step): PlaytestFailure | null {
  const { game } = run;
  const { given, declined, failure } = playUpTo(run, step);
  if (failure) return failure;

  const expected = printStep(step);
  const failed = (found: string): PlaytestFailure => ({ node: step, expected, found });
  if (!given) {
    const passed = declined.length > 0 ? `, after passing over ${declined.join("; ")}` : "";
    return failed(describePosition(game) + passed);
  }
  if ("successes" in given) {
    const thrown = throwOf(game.question, given);
    const dice = thrown?.dice ?? 0;
    const { roll } = game.script.rules;
    if (step.kind === "roll" && thrown && step.of !== null && step.of !== dice)
      return isPool(roll)
        ? { node: step, expected: `a pool of ${step.of} dice`, found: `a pool of ${dice} dice` }
        : failed(`a roll of ${describeDice(thrown)}`);
    const [least, most] = thrown ? rangeOf(thrown) : [0, 0];
    if (!canShow(thrown, given.successes))
      return failed(
        isCounted(roll) ? `only ${dice} dice to roll` : `dice that show ${least} to ${most}`,
      );
  }
  if (answer(game, given)) return null;
  return failed(`that the rules do not allow it at ${describePosition(game)}`);
}

function takeSteps(run: Run, playtest: Playtest): PlaytestFailure | null {
  for (const step of playtest.steps) {
    if (step.kind === "expect") run.pending.push(step);
    else {
      const failure = takeStep(run, step);
      if (failure) return failure;
    }
  }
  const expectsStuck = run.pending.some(({ expectation }) => expectation.kind === "stuck");
  const { failure } = playUpTo(run, null);
  if (failure || expectsStuck || run.game.question.kind !== "halted") return failure;
  return { node: playtest, expected: "a question or an ending", found: describePosition(run.game) };
}

export function runPlaytest(
  script: Script,
  playtest: Playtest,
  options: PlaytestOptions = {},
): PlaytestResult {
  const told: Told = { read: [], shown: new Set() };
  const listener = (event: GameEvent): void => {
    const readings =
      event.kind === "text" ? [event] : event.kind === "action-opened" ? event.introduction : [];
    for (const { aloud, prose } of readings) if (aloud) told.read.push(plainText(prose));
    if (event.kind === "shown") told.shown.add(event.handout);
    if (event.kind === "revealed") told.shown.add(event.place);
    options.listener?.(event);
  };
  try {
    const game = startGame(script, playtest, { listener, trace: options.trace });
    const isStuck = (): boolean => options.isStuck?.(game, playtest) ?? false;
    return { playtest, game, failure: takeSteps({ game, told, pending: [], isStuck }, playtest) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const node = error.setting;
    const failure = { node, expected: printFact(node), found: "that a game cannot start so" };
    return { playtest, game: null, failure };
  }
}

export function runPlaytests(
  adventure: Adventure,
  options: PlaytestOptions = {},
): PlaytestResult[] {
  const script = loadScript(adventure);
  return adventure.playtests.map((playtest) => runPlaytest(script, playtest, options));
}
