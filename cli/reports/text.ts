import { renderDiagnostics } from "../../diagnostics/render.ts";
import type { Findings } from "../load.ts";
import { countedKinds } from "../../diagnostics/counted.ts";

export function textReport({ loaded, diagnostics, sources, errors, warnings }: Findings): string {
  const sagas = loaded.filter(({ saga }) => saga !== undefined).length;
  const where = `in ${countedKinds({ adventure: loaded.length - sagas, saga: sagas })}.\n`;
  if (diagnostics.length === 0) return `No faults ${where}`;
  const counts = countedKinds({ error: errors, warning: warnings });
  return `${renderDiagnostics(diagnostics, sources)}\n\n${counts} ${where}`;
}
