import type { Findings } from "../load.ts";
import { jsonText } from "../terminal.ts";

export function jsonReport({ diagnostics }: Findings): string {
  return jsonText({
    version: 1,
    diagnostics: diagnostics.map(
      ({ code, severity, message, hint, file, line, column, endLine, endColumn }) => ({
        code,
        severity,
        message,
        hint,
        file,
        line,
        column,
        endLine,
        endColumn,
      }),
    ),
  });
}
