import type { Study } from "../../analysis/simulate/study.ts";
import { loadScript } from "../../runtime/game/script.ts";
import { loadSound } from "../sound.ts";
import { studiesJson } from "./json.ts";
import { readOptions, type Typed } from "./options.ts";
import { planSeries } from "./plan.ts";
import { playSeries } from "./pool.ts";
import { checkReportPath, writeReport } from "./report.ts";
import { studyText } from "./text.ts";

export async function runSimulation(path: string, typed: Typed): Promise<void> {
  const options = readOptions(typed);
  const { format, report, threads } = options;
  const sound = loadSound([path]);
  if (!sound) return;
  // Every wrong call is found before the first game is played.
  const plans = sound.map((each) => ({ ...each, plan: planSeries(each, options) }));
  if (report !== null) checkReportPath(report, sound);

  const studies: Study[] = [];
  for (const { adventure, spans, plan } of plans) {
    const script = loadScript(adventure);
    studies.push({ script, spans, played: await playSeries(script, plan, threads) });
  }
  process.stdout.write(
    format === "json" ? studiesJson(studies) : studies.map(studyText).join("\n"),
  );
  if (report !== null && studies[0]) await writeReport(report, studies[0]);
}
