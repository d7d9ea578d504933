import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { format } from "prettier/standalone";
import { decode } from "../compiler/decode.ts";
import { type Diagnostic, startOf } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { harmless, renderDiagnostics } from "../diagnostics/render.ts";
import { diagnostic } from "../diagnostics/reporter.ts";
import plugin from "../editor/prettier.ts";
import { CallError, describeFailure, STATUS, systemReason } from "./failure.ts";
import { TYPED_IN } from "./files/place.ts";
import { readFile } from "./files/read.ts";
import { replaceFile } from "./files/replace.ts";
import { scriptsAt } from "./files/scripts.ts";
import { counted } from "../diagnostics/counted.ts";

type Outcome = "tidy" | "changed" | "faulty" | "unwritable";

/** Each file once, by its real path, with the path that is shown. */
function findScripts(paths: string[]): Map<string, string> {
  const scripts = paths.flatMap((path) => {
    const { files } = scriptsAt(path);
    if (files.length > 0) return files;
    throw new CallError(`There is no .adv file in ${path}.`, "Name an .adv file or a folder.");
  });
  return new Map(scripts.map((file) => [realpathSync.native(resolve(TYPED_IN, file)), file]));
}

/** Text in the encoding of `original`, with a byte-order mark if that has one. */
function encodeLike(original: Buffer, text: string): Buffer {
  const mark = original.toString("hex", 0, 3);
  if (mark.startsWith("fffe")) return Buffer.from(`\ufeff${text}`, "utf16le");
  if (mark.startsWith("feff")) return Buffer.from(`\ufeff${text}`, "utf16le").swap16();
  return Buffer.from(mark === "efbbbf" ? `\ufeff${text}` : text);
}

function refuse(file: string, faults: Diagnostic[], text?: string): Outcome {
  const placed = faults.map((fault) => ({ ...fault, file }));
  const shown = renderDiagnostics(placed, new Map(text === undefined ? [] : [[file, text]]));
  process.stderr.write(`${shown}\n\n${harmless(file)} is left as it is.\n`);
  return "faulty";
}

async function formatFile(real: string, file: string, check: boolean): Promise<Outcome> {
  const bytes = readFile(real, LIMITS.fileBytes);
  if ("failure" in bytes) {
    const code = bytes.failure === "too-large" ? "file-too-large" : "unreadable-file";
    return refuse(file, [diagnostic(code, startOf(file), file)]);
  }
  const { text, garbledAt } = decode(bytes);
  if (garbledAt >= 0) return refuse(file, [diagnostic("wrong-encoding", startOf(file))]);
  try {
    const tidy = await format(text, { parser: "tableread", plugins: [plugin], endOfLine: "auto" });
    if (tidy === text) return "tidy";
    if (!check) replaceFile(real, encodeLike(bytes, tidy));
  } catch (error) {
    if (error instanceof SyntaxError && "faults" in error)
      return refuse(file, error.faults as Diagnostic[], text);
    const reason = systemReason(error);
    if (reason === null) throw error;
    const hint = "It is left as it is. Check your right to write to it and to its folder.";
    process.stderr.write(describeFailure(new CallError(`Cannot write ${file}: ${reason}.`, hint)));
    return "unwritable";
  }
  process.stdout.write(`${check ? "Not formatted:" : "Formatted"} ${harmless(file)}\n`);
  return "changed";
}

/** Formats every script that these PATHs stand for, and gives the exit status. */
export async function formatFiles(paths: string[], check: boolean): Promise<number> {
  const counts = { tidy: 0, changed: 0, faulty: 0, unwritable: 0 };
  for (const [real, file] of findScripts(paths)) counts[await formatFile(real, file, check)]++;
  const { tidy, changed, faulty, unwritable } = counts;
  const parts = [
    changed && `${counted(changed, "file")} ${check ? "to format" : "formatted"}`,
    tidy && `${counted(tidy, "file")} already tidy`,
    faulty && `${counted(faulty, "file")} with errors`,
    unwritable && `${counted(unwritable, "file")} not written`,
  ];
  process.stdout.write(`${parts.filter(Boolean).join(", ")}.\n`);
  if (check && changed > 0) process.stdout.write("hint: Run the command without --check.\n");
  if (unwritable > 0) return STATUS.wrongCall;
  return faulty > 0 || (check && changed > 0) ? STATUS.faults : STATUS.well;
}
