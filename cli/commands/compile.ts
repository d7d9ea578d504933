import type { Command } from "commander";
import { beside } from "../../compiler/paths.ts";
import { CallError } from "../failure.ts";
import { jsonText } from "../terminal.ts";

export function compileCommand(program: Command): void {
  program
    .command("compile")
    .description("print the IR as JSON")
    .argument("<path>", "the file of an adventure or a saga, or a folder with one")
    .action(async (path: string) => {
      const { loadWorks } = await import("../sound.ts");
      const works = loadWorks([path], { showWarnings: true }) ?? [];
      // A saga's IR holds the adventures that it names.
      const named = works.flatMap(
        ({ saga, entry }) => saga?.adventures.map(({ file }) => beside(entry, file)) ?? [],
      );
      const [first, second] = works.filter(({ entry }) => !named.includes(entry));
      if (second)
        throw new CallError(
          `There are several adventures in ${path}, and compile prints one.`,
          `Name its file, such as ${first?.entry} or ${second.entry}.`,
        );
      if (first) process.stdout.write(jsonText(first.saga ?? first.adventure));
    });
}
