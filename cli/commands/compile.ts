import type { Command } from "commander";
import { CallError } from "../failure.ts";
import { jsonText } from "../terminal.ts";

export function compileCommand(program: Command): void {
  program
    .command("compile")
    .description("print the IR as JSON")
    .argument("<path>", "an adventure's file, or a folder with one adventure")
    .action(async (path: string) => {
      const { loadSound } = await import("../sound.ts");
      const [first, second] = loadSound([path], { showWarnings: true }) ?? [];
      if (second)
        throw new CallError(
          `There are several adventures in ${path}, and compile prints one.`,
          `Name its file, such as ${first?.entry} or ${second.entry}.`,
        );
      if (first) process.stdout.write(jsonText(first.adventure));
    });
}
