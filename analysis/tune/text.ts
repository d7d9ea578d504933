// What the command and the studio both say of a tuning.
import { percent } from "../../runtime/odds/percent.ts";
import { countedText, MODE_NAMES, partyText, thousands } from "../simulate/figures.ts";
import type { Sample } from "../simulate/statistics.ts";
import type { FigureTable } from "../simulate/tables.ts";
import type { Range } from "./numbers.ts";
import type { Change, GoalResult, TunePhase, Tuning } from "./tuning.ts";

const DOING: Record<TunePhase, string> = {
  before: "1 of 4: playing the numbers as written",
  search: "2 of 4: searching",
  confirm: "3 of 4: confirming",
  steps: "4 of 4: measuring a step of each number",
};

export const progressText = (phase: TunePhase, games: number): string =>
  `${DOING[phase]}, ${thousands(games)} games so far`;

export const rateText = ({ wins, games }: Sample): string =>
  games === 0 ? "no game" : percent(wins / games, 1);
export const goalName = ({ heroes, mode }: GoalResult): string =>
  `${partyText({ party: heroes })} in ${MODE_NAMES[mode]} mode`;
export const goalText = ({ percent: { min, max } }: GoalResult): string => `${min}% to ${max}%`;

/** The number that changes, with the party sizes if it does not change for all. */
export function changedText({ id, heroes: { min, max } }: Change, party: Range): string {
  const sizes = min === max ? partyText({ party: min }) : `${min} to ${max} heroes`;
  return min === party.min && max === party.max ? id : `${id} for ${sizes}`;
}

/** A table for the win rate, and one for each ending and each value that a goal is about. */
export function goalsTables({ goals: all, changes, met }: Tuning): FigureTable[] {
  const isChanged = changes.length > 0;
  return [...Map.groupBy(all, countedText)].map(([counted, goals]) => ({
    title: `${goals[0]?.ending === undefined ? "Win rate" : "Share"}${counted}`,
    note: "in the games that tableread test plays",
    columns: ["Goal", ...(isChanged ? ["Before", met ? "After" : "Nearest"] : ["As written"]), ""],
    rows: goals.map((goal) => [
      goalName(goal),
      goalText(goal),
      ...(isChanged ? [rateText(goal.before)] : []),
      rateText(goal.after),
      goal.met ? "holds" : "MISSED",
    ]),
  }));
}
