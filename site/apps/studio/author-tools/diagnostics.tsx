import type { JSX } from "preact";
import { countedKinds } from "../../../../diagnostics/counted.ts";
import type { Diagnostic } from "../../../../diagnostics/diagnostic.ts";

export function diagnosticsSummary(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return countedKinds({ error: errors, warning: diagnostics.length - errors }) || "No faults";
}

interface Props<Item> {
  diagnostics: readonly Item[];
  /** Shows where the diagnostic is, in whatever way suits the page. */
  location(diagnostic: Item): JSX.Element;
}

export function DiagnosticList<Item extends Diagnostic>({
  diagnostics,
  location,
}: Props<Item>): JSX.Element {
  return (
    <ul class="author-diagnostics" tabIndex={0} aria-label="Faults">
      {diagnostics.map((diagnostic) => (
        <li class={diagnostic.severity}>
          <p>
            <strong>{diagnostic.severity === "error" ? "Error" : "Warning"}</strong>{" "}
            {withCode(diagnostic.message)}
          </p>
          {location(diagnostic)}
          <p class="author-hint">{withCode(diagnostic.hint)}</p>
        </li>
      ))}
    </ul>
  );
}

/** Turns the parts of a message that are in backticks into code. */
export function withCode(text: string): (string | JSX.Element)[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}
