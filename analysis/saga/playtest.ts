import type { SagaPlaytest, SagaStep } from "../../ir/saga/playtest.ts";
import type { Saga } from "../../ir/saga/saga.ts";
import { openQuestion } from "../../runtime/saga/agenda.ts";
import type { SagaAnswer } from "../../runtime/saga/answers.ts";
import type { Book } from "../../runtime/saga/book.ts";
import { answerSaga, startCampaign } from "../../runtime/saga/campaign.ts";
import type { SagaEvent } from "../../runtime/saga/events.ts";
import { word, type Refusal } from "../../runtime/saga/refusal.ts";
import type { PlaytestFailure } from "../playtest/run.ts";
import { playedReport } from "./adventure-step.ts";
import { disappointment, type Mismatch } from "./expectations.ts";
import { answerOf, corrected, declining, QUESTIONS, type Move } from "./step-answers.ts";
import { ENGLISH } from "./wording.ts";

interface Run {
  book: Book;
  events: SagaEvent[];
}

function explain(refusals: Refusal[]): string {
  return refusals
    .map((refusal) => `the refusal ${refusal.rule}: ${word(ENGLISH, refusal)}`)
    .join(" ");
}

function give(run: Run, answer: SagaAnswer): Refusal[] {
  const outcome = answerSaga(run.book, answer);
  if (!outcome.ok) return outcome.refusals;
  run.book = outcome.book;
  run.events.push(...outcome.events);
  return [];
}

/** Declines offers until the step fits the question, and says whether it does. */
function reach(run: Run, step: Move | undefined): boolean {
  for (;;) {
    const question = openQuestion(run.book);
    if (step && (step.kind === "add" || QUESTIONS[question.kind].steps.includes(step.kind))) {
      return true;
    }
    const answer = declining(question);
    if (!answer || give(run, answer).length > 0) return false;
  }
}

/** What the rules say to the step, or else why it could not be put to them. */
function attempt(run: Run, step: Move): Refusal[] | Mismatch {
  const fits = reach(run, step);
  const question = openQuestion(run.book);
  if (!fits)
    return { expected: "a question that this step answers", found: QUESTIONS[question.kind].asks };
  if (step.kind !== "report") return give(run, answerOf(step, question));
  if (question.kind !== "report") throw new RangeError("A report step answers only a report.");
  const draft = step.from === null ? question.blank : playedReport(run.book, step.from);
  if ("found" in draft) return draft;
  return give(run, { kind: "report", report: corrected(draft, step, question.shadowFielded) });
}

function move(run: Run, step: Move, next: SagaStep | undefined): PlaytestFailure | null {
  const refusals = attempt(run, step);
  if ("found" in refusals) return { node: step, ...refusals };
  if (next?.kind !== "refusal") {
    return refusals.length === 0
      ? null
      : { node: step, expected: "a step that the rules allow", found: explain(refusals) };
  }
  if (refusals.some(({ rule }) => rule === next.rule)) return null;
  const found = refusals.length === 0 ? "that the step is allowed" : explain(refusals);
  return { node: next, expected: `the refusal ${next.rule}`, found };
}

function isMove(step: SagaStep): step is Move {
  return step.kind !== "expect" && step.kind !== "refusal";
}

export function runSagaPlaytest(saga: Saga, playtest: SagaPlaytest): PlaytestFailure | null {
  const { mode, players, steps } = playtest;
  const start = startCampaign(saga, mode, players);
  if (!start.ok)
    return {
      node: playtest,
      expected: "a campaign that can start",
      found: explain(start.refusals),
    };
  const run: Run = { book: start.book, events: [] };
  const moves = steps.filter(isMove);
  let made = 0;
  for (const [index, step] of steps.entries()) {
    if (isMove(step)) {
      const failure = move(run, step, steps[index + 1]);
      if (failure) return failure;
      made += 1;
    } else if (step.kind === "expect") {
      reach(run, moves[made]);
      const player = step.player === null ? 0 : players.indexOf(step.player);
      const mismatch = disappointment(run.book, run.events, player, step.expectation);
      if (mismatch) return { node: step, ...mismatch };
    }
  }
  return null;
}
