import type { Command } from "commander";
import type { DevOptions } from "../dev/dev.ts";

export function devCommand(program: Command): void {
  program
    .command("dev")
    .description("serve the site, and rebuild it on each save")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .option("--port <number>", "the port to serve on (default: 4747, or the next that is free)")
    .option("--host [address]", "open the site to other devices, such as a phone")
    .action(async (path: string, options: DevOptions) => {
      const { dev } = await import("../dev/dev.ts");
      await dev(path, options);
    });
}
