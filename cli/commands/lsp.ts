import { type Command, Option } from "commander";

export function lspCommand(program: Command): void {
  program
    .command("lsp")
    .description("run the language server, for an editor")
    .option("--stdio", "talk over standard input and output, as it always does")
    // Editors add this, and the protocol's library reads it.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => void (await import("../lsp/serve.ts")));
}
