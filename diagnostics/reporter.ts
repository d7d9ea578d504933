import { CATALOGUE, type Code, type Details } from "./catalogue/index.ts";
import { type Diagnostic, type Span, spanOf } from "./diagnostic.ts";
import { LIMITS } from "./limits.ts";

/** A message from the catalogue, at a place. */
export function diagnostic<C extends Code>(
  code: C,
  span: Span,
  ...details: Details<C>
): Diagnostic {
  const { severity, say } = CATALOGUE[code];
  const [message, hint] = (say as (...details: unknown[]) => [string, string])(...details);
  return { code, severity, message, hint, ...spanOf(span) };
}

/** Collects diagnostics, up to the limit on errors. */
export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  errors = 0;
  private full = false;
  private last: Diagnostic | null = null;

  report<C extends Code>(code: C, span: Span, ...details: Details<C>): void {
    this.last = null;
    if (!this.full) this.add(diagnostic(code, span, ...details));
  }

  add(found: Diagnostic): void {
    if (this.full) return;
    if (found.severity === "error" && ++this.errors > LIMITS.diagnostics) {
      this.diagnostics.push(diagnostic("too-many-errors", found));
      return this.giveUp();
    }
    this.diagnostics.push((this.last = found));
  }

  /** Text that mends the fault just reported when it replaces its span. */
  offerFix(fix: string | null | undefined): void {
    if (this.last !== null && typeof fix === "string") this.last.fix = fix;
  }

  giveUp(): void {
    this.full = true;
  }

  /** Nothing more is recorded, so there is no use in looking for faults. */
  isFull(): boolean {
    return this.full;
  }
}
