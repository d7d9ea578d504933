import { type Command, Option } from "commander";

export function buildCommand(program: Command): void {
  program
    .command("build")
    .description("make the static site")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .requiredOption("--out <dir>", "the folder to put the site in")
    // For `dev`, whose pages must never come from the offline store.
    .addOption(new Option("--preview").hideHelp())
    .action(async (path: string, { out, preview }: { out: string; preview?: true }) => {
      const { buildSite } = await import("../build.ts");
      await buildSite(path, out, !preview);
    });
}
