import { CommanderError } from "commander";
import { describeFailure, STATUS } from "./failure.ts";
import { createProgram } from "./program.ts";

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? STATUS.well : STATUS.wrongCall;
    return;
  }
  process.stderr.write(describeFailure(error));
  process.exitCode = STATUS.wrongCall;
}

// A reader such as `head` may stop early. The command runs on, so that its status is still true.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
});
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

await createProgram().parseAsync().catch(fail);
