import { printPlaytest } from "../../analysis/playtest/print.ts";
import { quoted } from "../../analysis/playtest/wording.ts";
import type { Proof, Reason } from "../../analysis/prove/proof.ts";
import { startOf } from "../../diagnostics/diagnostic.ts";
import { harmless } from "../../diagnostics/render.ts";
import type { Sound } from "../sound.ts";
import { counted } from "../../diagnostics/counted.ts";
import { jsonText } from "../terminal.ts";

export interface Proved extends Sound {
  proof: Proof;
}

const WORST_FIRST = ["refuted", "unknown", "proved"] as const;
/** A longer counterexample is left to `--playtests`. */
const MOST_STEPS_SHOWN = 40;

function placeOf(
  { spans, entry }: Sound,
  node: object,
): { file: string; line: number; column: number } {
  const { file, line, column } = spans.get(node) ?? startOf(entry);
  return { file, line, column };
}

function at(sound: Sound, node: object): string {
  const { file, line, column } = placeOf(sound, node);
  return `${file}:${line}:${column}:`;
}

function reasonLines(sound: Sound, { message, hint, node, cause, playtest }: Reason): string[] {
  const lines = [`${at(sound, node)} ${message}`];
  if (hint) lines.push(`hint: ${hint}`);
  if (cause) lines.push(`${at(sound, cause)} After this line there is no way back.`);
  if (!playtest) return lines;
  if (playtest.steps.length > MOST_STEPS_SHOWN)
    return [
      ...lines,
      `A game of ${counted(playtest.steps.length, "step")} shows it. Add --playtests FILE to get it.`,
    ];
  return [
    ...lines,
    "",
    ...printPlaytest(playtest)
      .split("\n")
      .map((line) => `  ${line}`),
  ];
}

export function textProof(proved: Proved): string {
  const { verdict, reasons, dead, witnesses } = proved.proof;
  const lines = [
    ...(verdict === "proved" ? ["Every party can win in every mode, and no play gets stuck."] : []),
    ...reasons.flatMap((reason) => reasonLines(proved, reason)),
    ...dead.map(
      ({ kind, title, node }) =>
        `${at(proved, node)} No play reaches the ${kind} ${quoted(title)}.`,
    ),
    ...witnesses.map(({ ending, playtest }) => {
      const name = `the ${ending.result} ${quoted(ending.title)}`;
      return playtest
        ? `A game of ${counted(playtest.steps.length, "step")} reaches ${name}.`
        : `${at(proved, ending)} No game was found that reaches ${name}, though there may be one.`;
    }),
  ];
  return `${[`${proved.entry}: ${verdict}`, ...lines.map((line) => `  ${line}`)].map((line) => harmless(line).trimEnd()).join("\n")}\n`;
}

export function jsonProofs(results: readonly Proved[]): string {
  const adventures = results.map((proved) => {
    const { verdict, reasons, dead, witnesses } = proved.proof;
    return {
      file: proved.entry,
      verdict,
      reasons: reasons.map(({ claim, message, hint, node, cause, playtest }) => ({
        claim,
        message,
        hint: hint ?? null,
        ...placeOf(proved, node),
        cause: cause && placeOf(proved, cause),
        playtest: playtest && printPlaytest(playtest),
      })),
      dead: dead.map(({ kind, title, node }) => ({ kind, title, ...placeOf(proved, node) })),
      witnesses: witnesses.map(({ ending, playtest }) => ({
        result: ending.result,
        title: ending.title,
        ...placeOf(proved, ending),
        playtest: playtest && printPlaytest(playtest),
      })),
    };
  });
  const verdict =
    WORST_FIRST.find((worst) => adventures.some((one) => one.verdict === worst)) ?? "proved";
  return jsonText({ version: 1, verdict, adventures });
}
