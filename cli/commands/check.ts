import { type Command, Option } from "commander";
import { STATUS } from "../failure.ts";

const REPORTS = {
  text: async () => (await import("../reports/text.ts")).textReport,
  json: async () => (await import("../reports/json.ts")).jsonReport,
  sarif: async () => (await import("../reports/sarif.ts")).sarifReport,
  github: async () => (await import("../reports/github.ts")).githubReport,
};

interface Options {
  strict?: true;
  format: keyof typeof REPORTS;
}

export function checkCommand(program: Command): void {
  program
    .command("check")
    .description("report every fault")
    .argument("<path...>", "an adventure's file, or a folder of adventures")
    .option("--strict", "fail on warnings too")
    .addOption(
      new Option("--format <format>", "the form of the report")
        .choices(Object.keys(REPORTS))
        .default("text"),
    )
    .action(async (paths: string[], { strict, format }: Options) => {
      const { load } = await import("../load.ts");
      const findings = load(paths);
      if (findings.errors > 0 || (strict && findings.warnings > 0))
        process.exitCode = STATUS.faults;
      const report = await REPORTS[format]();
      process.stdout.write(report(findings));
    });
}
