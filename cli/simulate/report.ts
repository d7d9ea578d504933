import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Study } from "../../analysis/simulate/study.ts";
import { harmless } from "../../diagnostics/render.ts";
import { REPORT_MARK } from "../../site/report/mark.ts";
import { CallError } from "../failure.ts";
import type { Sound } from "../sound.ts";

/** A report replaces only a web page, so that a slip of the keys cannot cost an author a script. */
export function checkReportPath(path: string, [first, second]: readonly Sound[]): void {
  if (second)
    throw new CallError(
      "A report is about one adventure, and there are several.",
      `Name its file, such as ${first?.entry} or ${second.entry}.`,
    );
  const hint = "Name a file for the report, such as --report report.html";
  const found = path === "" ? undefined : statSync(path, { throwIfNoEntry: false });
  if (path === "" || /[\\/]$/.test(path) || found?.isDirectory())
    throw new CallError(`--report needs a file, not the folder "${path}".`, hint);
  if (
    found?.isFile() &&
    found.size > 0 &&
    !/\.html?$/i.test(path) &&
    !readFileSync(path).includes(REPORT_MARK)
  )
    throw new CallError(`The report would overwrite ${path}, which is not a web page.`, hint);
}

export async function writeReport(path: string, study: Study): Promise<void> {
  const { renderReport } = await import("../../site/report/page.tsx");
  const page = renderReport(study);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, page);
  console.error(
    `The report is in ${harmless(path)}. It gives the story away, so keep it from your players.`,
  );
}
