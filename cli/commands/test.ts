import type { Command } from "commander";

export function testCommand(program: Command): void {
  program
    .command("test")
    .description("run the playtests and balance goals")
    .argument("<path...>", "an adventure's file, or a folder of adventures")
    .action(async (paths: string[]) => {
      const { runTests } = await import("../playtests.ts");
      await runTests(paths);
    });
}
