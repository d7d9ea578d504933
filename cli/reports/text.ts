import { renderDiagnostics } from "../../diagnostics/render.ts";
import type { Findings } from "../load.ts";
import { counted } from "../terminal.ts";

export function textReport({ loaded, diagnostics, sources, errors, warnings }: Findings): string {
  const where = `in ${counted(loaded.length, "adventure")}.\n`;
  if (diagnostics.length === 0) return `No faults ${where}`;
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return `${renderDiagnostics(diagnostics, sources)}\n\n${counts.filter(Boolean).join(" and ")} ${where}`;
}
