import { countedText, thousands } from "../../analysis/simulate/figures.ts";
import { stepsTable } from "../../analysis/tune/steps.ts";
import {
  changedText,
  goalName,
  goalsTables,
  goalText,
  rateText,
} from "../../analysis/tune/text.ts";
import type { Change, Tuning } from "../../analysis/tune/tuning.ts";
import { escapeControls } from "../../diagnostics/render.ts";
import { listed } from "../../diagnostics/wording.ts";
import type { Adventure } from "../../ir/adventure.ts";
import { tableLines } from "../simulate/text.ts";

function changeLine(change: Change, party: Adventure["party"]): string {
  const { file, line, from, to } = change;
  return `  ${file}:${line}: ${changedText(change, party)}: ${from} → ${to}`;
}

function verdictLines({ met, goals, changes, files }: Tuning, isWritten: boolean): string[] {
  if (!met)
    return [
      ...goals
        .filter((goal) => !goal.met)
        .map(
          (goal) =>
            `Not met: ${goalText(goal)} with ${goalName(goal)}${countedText(goal)}. The nearest values give ${rateText(goal.after)}.`,
        ),
      "No values were found within the ranges that meet every goal. Nothing is written.",
      "hint: Widen a range or a goal, or give another number a range.",
    ];
  if (changes.length === 0) return ["Every goal holds with the numbers as they are."];
  return [
    isWritten
      ? `Every goal holds. Wrote ${listed([...files.keys()], "and")}.`
      : "Every goal holds with these changes. Add --write to make them.",
  ];
}

export function tuningText(
  { title, party }: Adventure,
  tuning: Tuning,
  isWritten: boolean,
): string {
  const { met, changes, steps, brokenPlaytests, games } = tuning;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", heading, ...lines] : [];
  const lines = [
    `${title}: ${thousands(games)} games played.`,
    ...section(
      met ? "Changes" : "The nearest values",
      changes.map((each) => changeLine(each, party)),
    ),
    ...goalsTables(tuning).flatMap((table) => tableLines(table, Infinity)),
    ...tableLines(stepsTable(steps), Infinity),
    ...section(
      "Playtests that need the old values, and fail with the new",
      brokenPlaytests.map((playtest) => `  ${playtest}`),
    ),
    "",
    ...verdictLines(tuning, isWritten),
  ];
  return `${lines.map(escapeControls).join("\n")}\n`;
}
