import { listed } from "../playtest/wording.ts";
import { drawKey } from "../simulate/draws.ts";
import { countedText, MODE_NAMES, partyText, thousands, winRateText } from "../simulate/figures.ts";
import { findingsOf, type Played } from "../simulate/findings.ts";
import { forEachValue, GOAL_POLICY, meetsGoal, seriesOfGoal } from "../simulate/goals.ts";
import { POLICIES, policyNamed } from "../simulate/policies/index.ts";
import { rateOf } from "../simulate/statistics.ts";
import { rowOf } from "../simulate/tally.ts";
import type { Adventure, Goal } from "../../ir/adventure.ts";
import { itemAt, loadScript, type Script } from "../../runtime/game/script.ts";
import { percent } from "../../runtime/odds/percent.ts";
import { sum } from "../../runtime/odds/sum.ts";
import type { PlaySeries, TestResult } from "./result.ts";

/** The games that were neither won nor lost, which may be why a goal is missed. */
function undecidedText(script: Script, played: Played): string {
  const { unfinished, endings } = findingsOf(script, [played]);
  const neutral = sum(endings.map(({ result, games }) => (result === "neutral" ? games : 0)));
  const isAboutWins = played.series.ending === undefined;
  const undecided = [
    ...(unfinished > 0 ? [`${thousands(unfinished)} did not finish`] : []),
    ...(neutral > 0 && isAboutWins ? [`${thousands(neutral)} had a neutral ending`] : []),
  ];
  return undecided.length > 0 ? `, of which ${undecided.join(" and ")}` : "";
}

function resultOf(script: Script, goal: Goal, played: Played): TestResult {
  const { series, tally } = played;
  const sample = series.drawn ? rowOf(tally, "draws", drawKey(series.drawn)) : tally;
  const range = `${goal.percent.min}% to ${goal.percent.max}%`;
  const title = `balance with ${partyText(series)} in ${MODE_NAMES[series.mode]} mode${countedText(series)}`;
  if (meetsGoal(goal, sample))
    return { title: `${title}: ${percent(rateOf(sample), 1)} is within ${range}`, failure: null };
  const expected =
    goal.ending === undefined ? `a win rate of ${range}` : `this ending in ${range} of the games`;
  const undecided = series.drawn ? "" : undecidedText(script, played);
  const found =
    sample.games === 0
      ? `that none of ${thousands(tally.games)} games drew this value`
      : `${winRateText(sample)} in ${thousands(sample.games)} games with policy ${series.policy}${undecided}`;
  return { title, failure: { node: goal, expected, found } };
}

/** A result for each party size of each balance goal, and for each value that it is held for. */
export async function testGoals(
  adventure: Adventure,
  playSeries: PlaySeries,
): Promise<TestResult[]> {
  const script = loadScript(adventure);
  const results: TestResult[] = [];
  const runs = adventure.goals.flatMap((goal) => {
    const policy = policyNamed(goal.policy ?? GOAL_POLICY);
    const hasHeroes = adventure.heroes.length > 0;
    if (policy && hasHeroes) return seriesOfGoal(goal, policy).map((series) => ({ goal, series }));
    const [expected, found] = hasHeroes
      ? [
          `the policy ${listed([...POLICIES.keys()])}`,
          `${goal.policy}, which this release does not have`,
        ]
      : ['a hero to play with, or the line "use standard"', "no hero"];
    results.push({ title: "balance", failure: { node: goal, expected, found } });
    return [];
  });
  const played = await playSeries(
    script,
    runs.map(({ series }) => series),
  );
  return [
    ...results,
    ...runs.flatMap(({ goal, series }, index) =>
      forEachValue(adventure, goal, series).map((each) =>
        resultOf(script, goal, { series: each, tally: itemAt(played, index).tally }),
      ),
    ),
  ];
}
