import { Command, Option } from "commander";
import { STARTER_RULES } from "../compiler/starter.ts";
import type { CheckOptions } from "./check/check.ts";
import type { DevOptions } from "./dev/dev.ts";
import { packageVersion } from "./package-files.ts";
import { PAPERS, PARTS, type PdfOptions } from "./pdf/options.ts";
import type { ProveOptions } from "./prove/prove.ts";
import type { RawOptions } from "./simulate/options.ts";
import type { TestOptions } from "./test/test.ts";
import type { TuneOptions } from "./tune/tune.ts";

function formatOption(formats: string[]): Option {
  return new Option("--format <format>", "the form of the report").choices(formats).default("text");
}

/**
 * The commands with their arguments and options, in the order of the help. What a command does is
 * in NAME.ts or NAME/NAME.ts, which is imported when it runs, so that no command loads another's
 * code.
 */
export function createProgram(): Command {
  const program = new Command("tableread")
    .description("A language and compiler for read-aloud tabletop adventures.")
    .version(packageVersion())
    .showHelpAfterError("hint: Add --help to see how the command is called.")
    .exitOverride();

  program
    .command("studio")
    .description("serve the studio, in which adventures are written in a browser")
    .option("--port <number>", "the port to serve on (default: 4848)")
    .action(async ({ port }: { port?: string }) => {
      const { runStudio } = await import("./studio/studio.ts");
      await runStudio(port);
    });

  program
    .command("init")
    .description("start an adventure, with a workflow that checks and publishes it")
    .argument("[dir]", "the folder to put it in", ".")
    .addOption(
      new Option("--rules <set>", "the standard set of other dice to start with").choices(
        Object.keys(STARTER_RULES),
      ),
    )
    .action(async (folder: string, { rules }: { rules?: keyof typeof STARTER_RULES }) => {
      const { runInit } = await import("./init/init.ts");
      runInit(folder, rules);
    });

  program
    .command("import")
    .description("make a first draft from an adventure that is already written")
    .argument("<file>", "Markdown, plain text, .docx, Twee 3 or a story that Twine has published")
    .option("--out <dir>", "the folder to put the draft in", ".")
    .action(async (file: string, { out }: { out: string }) => {
      const { runImport } = await import("./import.ts");
      await runImport(file, out);
    });

  program
    .command("check")
    .description("report every fault")
    .argument("<path...>", "an adventure's file, or a folder of adventures")
    .option("--strict", "fail on warnings too")
    .addOption(formatOption(["text", "json", "sarif", "github"]))
    .action(async (paths: string[], options: CheckOptions) => {
      const { runCheck } = await import("./check/check.ts");
      runCheck(paths, options);
    });

  program
    .command("test")
    .description("run the playtests and balance goals")
    .argument("<path...>", "an adventure's file, or a folder of adventures")
    .option("--coverage", "list the lines that no playtest reaches")
    .option("--junit <file>", "also write the results as JUnit XML")
    .action(async (paths: string[], options: TestOptions) => {
      const { runTest } = await import("./test/test.ts");
      await runTest(paths, options);
    });

  program
    .command("compile")
    .description("print the IR as JSON")
    .argument("<path>", "the file of an adventure or a saga, or a folder with one")
    .action(async (path: string) => {
      const { runCompile } = await import("./compile.ts");
      runCompile(path);
    });

  program
    .command("build")
    .description("make the static site")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .requiredOption("--out <dir>", "the folder to put the site in, or a file that ends in .zip")
    // Leaves the service worker out. It stays because release 0.1.0 accepts it.
    .addOption(new Option("--preview").hideHelp())
    .action(async (path: string, { out, preview }: { out: string; preview?: true }) => {
      const { buildSite } = await import("./build.ts");
      await buildSite(path, out, !preview);
    });

  program
    .command("pdf")
    .description("make the book as a PDF, with your Chrome, Edge or Chromium")
    .argument("<path>", "an adventure's file, or a folder with one")
    .requiredOption("--out <file>", "the file to write")
    .addOption(new Option("--paper <size>", "the size of a page").choices(PAPERS).default("a4"))
    .option("--heroes <n>", "the party size that numbers are for (default: 4, or the nearest)")
    .addOption(
      new Option("--part <part>", "what to print").choices(Object.keys(PARTS)).default("book"),
    )
    .action(async (path: string, options: PdfOptions) => {
      const { runPdf } = await import("./pdf/pdf.ts");
      await runPdf(path, options);
    });

  program
    .command("dev")
    .description("serve the site, and rebuild it on each save")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .option("--port <number>", "the port to serve on (default: 4747, or the next that is free)")
    .option("--host [address]", "open the site to other devices, such as a phone")
    .action(async (path: string, options: DevOptions) => {
      const { dev } = await import("./dev/dev.ts");
      await dev(path, options);
    });

  program
    .command("prove")
    .description("prove that an adventure can be won and has no dead end")
    .argument("<path...>", "an adventure's file, or a folder of adventures")
    .addOption(formatOption(["text", "json"]))
    .option("--playtests <file>", "write the witnesses and counterexamples to this .adv file")
    .option("--effort <n>", "allow n times the usual steps before giving up", "1")
    .action(async (paths: string[], options: ProveOptions) => {
      const { runProve } = await import("./prove/prove.ts");
      runProve(paths, options);
    });

  program
    .command("simulate")
    .description("play many games and say how hard the adventure is")
    .argument("<path>", "an adventure's file, or a folder of adventures")
    .option("--games <n>", "games for each party size and mode (default: 1000)")
    .option("--seed <s>", "the same seed gives the same games (default: 1)")
    .option("--party <a,b>", "these heroes, in seat order (default: drawn from the roster)")
    .option("--heroes <n>", "party sizes, such as 4 or 3-5 (default: all that are allowed)")
    .option("--mode <m>", "gentle, standard or hardcore, or a list (default: all three)")
    .option("--policy <p>", "sensible, plain or random, or a version such as sensible-1")
    .option("--threads <n>", "makes no difference to the results (default: one for each core)")
    .option("--format <f>", "text or json (default: text)")
    .option("--report <file>", "also write the author's report, as one HTML file")
    .action(async (path: string, options: RawOptions) => {
      const { runSimulate } = await import("./simulate/simulate.ts");
      await runSimulate(path, options);
    });

  program
    .command("tune")
    .description("find values for the numbers with a range that meet the balance goals")
    .argument("<path>", "an adventure's file, or a folder with one")
    .option("--write", "put the new values into the script")
    .addOption(formatOption(["text", "json"]))
    .option("--threads <n>", "makes no difference to the results (default: one for each core)")
    .action(async (path: string, options: TuneOptions) => {
      const { runTune } = await import("./tune/tune.ts");
      await runTune(path, options);
    });

  program
    .command("fmt")
    .description("tidy the layout of scripts")
    .argument("<path...>", "an .adv file, or a folder of them")
    .option("--check", "write nothing, and fail if a file would change")
    .action(async (paths: string[], { check }: { check?: true }) => {
      const { runFmt } = await import("./fmt.ts");
      await runFmt(paths, check === true);
    });

  program
    .command("lsp")
    .description("run the language server, for an editor")
    .option("--stdio", "talk over standard input and output, as it always does")
    // Editors pass this option, and vscode-languageserver reads it from the arguments itself.
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => void (await import("./lsp/lsp.ts")));

  return program;
}
