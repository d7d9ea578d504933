import { readFileSync, statSync } from "node:fs";
import { printPlaytest } from "../../analysis/playtest/print.ts";
import { quoted } from "../../analysis/playtest/wording.ts";
import { harmless } from "../../diagnostics/render.ts";
import { CallError } from "../failure.ts";
import { wayBetween } from "../files/place.ts";
import { writeReportFile } from "../output/report-file.ts";
import type { Sound } from "../sound.ts";
import { counted } from "../../diagnostics/counted.ts";
import { MARK } from "./entry.ts";
import type { Proved } from "./report.ts";

/** The file replaces only one that this command wrote, so that a slip cannot cost an author a script. */
export function checkPlaytestsPath(path: string, sound: readonly Sound[]): void {
  const hint = "Name a new file, such as --playtests proof.adv";
  if (sound.length !== 1)
    throw new CallError(
      `--playtests is for one adventure, and there are ${sound.length}.`,
      "Name the adventure's own file.",
    );
  const found = /\.adv$/i.test(path) ? statSync(path, { throwIfNoEntry: false }) : null;
  if (found === null || found?.isDirectory())
    throw new CallError(`--playtests needs an .adv file, not "${path}".`, hint);
  if (found && found.size > 0 && !readFileSync(path, "utf8").startsWith(MARK))
    throw new CallError(
      `The playtests would overwrite ${path}, which \`prove\` did not write.`,
      hint,
    );
}

export function writePlaytests(path: string, { entry, proof }: Proved): void {
  const playtests = [...proof.reasons, ...proof.witnesses].flatMap(
    ({ playtest }) => playtest ?? [],
  );
  const head = `${MARK}\nuse ${quoted(wayBetween(path, entry))}\n`;
  writeReportFile(path, [head, ...playtests.map(printPlaytest)].join("\n"));
  console.error(
    harmless(`Wrote ${counted(playtests.length, "playtest")}. Run: tableread test ${path}`),
  );
}
