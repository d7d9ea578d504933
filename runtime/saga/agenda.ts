import { moveOn, shareSpoils } from "./aftermath.ts";
import type { SagaAnswer } from "./answers.ts";
import { present, rivalOf, type Book } from "./book.ts";
import type { Refusal } from "./refusal.ts";
import { doNext, type Draft, type Stage } from "./stage.ts";
import { attempt, help } from "./stages/attempt.ts";
import { benefit } from "./stages/benefit.ts";
import { epilogue } from "./stages/epilogue.ts";
import { muster } from "./stages/muster.ts";
import { report } from "./stages/report.ts";
import { price, test } from "./stages/resurrection.ts";
import { scenario } from "./stages/scenario.ts";
import { setup } from "./stages/setup.ts";
import { draw, shadowCard } from "./stages/shadow-gains.ts";
import { stake } from "./stages/stake.ts";
import { truce } from "./stages/truce.ts";
import type { Task, TaskOf } from "./state.ts";

const STAGES = {
  setup,
  scenario,
  muster,
  stake,
  report,
  test,
  price,
  attempt,
  help,
  "shadow-card": shadowCard,
  draw,
  truce,
  benefit,
  epilogue,
};
type Asked = keyof typeof STAGES;
type Body = ReturnType<(typeof STAGES)[Asked]["ask"]>;

/** `player` is whose hero it concerns. */
export type SagaQuestion = Body & { player: number };

function stageOf<Kind extends Asked>(kind: Kind): Stage<Kind, Body> {
  const stages: { [K in Asked]: Stage<K, Body> } = STAGES;
  return stages[kind];
}

function asked(task: Task | undefined): TaskOf<Asked> {
  return present(task?.kind === "spoils" || task?.kind === "outcome" ? null : task);
}

export function openQuestion(book: Book): SagaQuestion {
  const task = asked(book.campaign.agenda[0]);
  return { ...stageOf(task.kind).ask(book, task), player: task.player };
}

export function takeAnswer(draft: Draft, answer: SagaAnswer): Refusal[] {
  const task = asked(draft.campaign.agenda.shift());
  return stageOf(task.kind).take(draft, task, answer);
}

function nextTurn({ saga, campaign }: Book): Task {
  campaign.battle = null;
  campaign.turn = rivalOf({ saga, campaign }, campaign.turn) ?? campaign.turn;
  return { kind: "scenario", player: campaign.turn };
}

/** Does all that needs no answer, up to the next question. */
export function settle(draft: Draft): void {
  for (;;) {
    const task = draft.campaign.agenda.shift() ?? nextTurn(draft);
    if (task.kind === "spoils") shareSpoils(draft, task);
    else if (task.kind === "outcome") moveOn(draft, task);
    else if (!stageOf(task.kind).settle?.(draft, task)) return doNext(draft, task);
  }
}
