import type { Compilation } from "../../compiler/compilation.ts";
import { runPlaytests } from "../playtest/run.ts";
import { stuckJudge } from "../prove/stuck.ts";
import { runSagaPlaytest } from "../saga/playtest.ts";
import type { PlaySeries, TestResult } from "./result.ts";

/** Runs the playtests and then the balance goals. `traced` gets the nodes that the playtests ran. */
export async function testWork(
  { adventure, saga }: Pick<Compilation, "adventure" | "saga">,
  traced: Set<object>,
  playSeries: PlaySeries,
): Promise<TestResult[]> {
  if (saga) {
    return saga.playtests.map((node) => ({
      title: node.title,
      failure: runSagaPlaytest(saga, node),
      node,
    }));
  }
  if (!adventure) return [];
  const playtests = runPlaytests(adventure, {
    trace: (node) => traced.add(node),
    isStuck: stuckJudge(adventure),
  }).map(({ playtest, failure }) => ({
    title: playtest.title,
    failure,
    node: playtest,
  }));
  if (adventure.goals.length === 0) return playtests;
  // Only balance goals need the simulator.
  const { testGoals } = await import("./goals.ts");
  return [...playtests, ...(await testGoals(adventure, playSeries))];
}
