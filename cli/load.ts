import { check } from "../analysis/check.ts";
import type { Compilation } from "../compiler/compilation.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { findEntries } from "./files/entries.ts";
import type { FileHost } from "./files/host.ts";
import { openEntry } from "./prove/entry.ts";

export interface Loaded extends Compilation {
  entry: string;
  host: FileHost;
}

export interface Findings {
  loaded: Loaded[];
  /** Each once, though the file that holds it may be used by several adventures. */
  diagnostics: Diagnostic[];
  sources: Map<string, string>;
  errors: number;
  warnings: number;
}

/** Finds and checks every adventure that these PATHs stand for. */
export function load(paths: string[]): Findings {
  const loaded = findEntries(paths).map((path) => {
    const { entry, host } = openEntry(path);
    return { ...check(entry, host), entry, host };
  });
  const all = loaded.flatMap((each) => each.diagnostics);
  const diagnostics = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  const errors = diagnostics.filter((each) => each.severity === "error").length;
  const sources = new Map(loaded.flatMap((each) => [...each.sources]));
  return { loaded, diagnostics, sources, errors, warnings: diagnostics.length - errors };
}
