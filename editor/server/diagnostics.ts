import { type Diagnostic as Shown, DiagnosticSeverity } from "vscode-languageserver";
import { STANDARD_FILE } from "../../compiler/script.ts";
import { type Diagnostic, startOf } from "../../diagnostics/diagnostic.ts";
import type { Project } from "../service/project.ts";
import type { Places } from "./places.ts";

/** Each fault once, though several projects may read its file. */
export function faultsOf(projects: readonly Project[]): Diagnostic[] {
  const faults = projects.flatMap(({ entry, compilation }) =>
    // The standard library is no file that an editor could show.
    compilation.diagnostics.map((fault) =>
      fault.file === STANDARD_FILE ? { ...fault, ...startOf(entry) } : fault,
    ),
  );
  const keyOf = ({ file, line, column, message }: Diagnostic): string =>
    [file, line, column, message].join("\n");
  return [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()];
}

export function shown(places: Places, fault: Diagnostic): Shown {
  return {
    range: places.range(fault),
    severity: fault.severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code: fault.code,
    source: "tableread",
    message: `${fault.message}\n${fault.hint}`,
  };
}
