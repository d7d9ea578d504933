import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { harmless } from "../../diagnostics/render.ts";
import type { Findings } from "../load.ts";
import { textReport } from "./text.ts";

function escaped(text: string, special: RegExp): string {
  return harmless(text).replace(special, encodeURIComponent);
}

function annotation({
  code,
  severity,
  message,
  hint,
  file,
  line,
  column,
  endLine,
  endColumn,
}: Diagnostic): string {
  // GitHub takes columns only within one line, and its `endColumn` is the last that is marked.
  const columns =
    endLine === line ? { col: column, endColumn: Math.max(column, endColumn - 1) } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: code }).map(
    ([key, value]) => `${key}=${escaped(String(value), /[%:,]/g)}`,
  );
  return `::${severity} ${properties.join(",")}::${escaped(message, /%/g)}%0A${escaped(hint, /%/g)}\n`;
}

/** Workflow commands, which GitHub Actions shows beside the lines. */
export function githubReport(findings: Findings): string {
  return findings.diagnostics.length > 0
    ? findings.diagnostics.map(annotation).join("")
    : textReport(findings);
}
