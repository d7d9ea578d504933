import type { Command } from "commander";

export function buildCommand(program: Command): void {
  program
    .command("build")
    .description("make the static site")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .requiredOption("--out <dir>", "the folder to put the site in")
    .action(async (path: string, { out }: { out: string }) => {
      const { buildSite } = await import("../build.ts");
      await buildSite(path, out);
    });
}
