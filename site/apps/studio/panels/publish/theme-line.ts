import type { ThemeName } from "../../../../../ir/presentation.ts";

const isBlank = (line: string): boolean => /^\s*(\/\/.*)?$/.test(line);
const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? "";

/** A main script with this theme under its `adventure` line. */
export function withTheme(text: string, theme: ThemeName): string {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = text.split(/\r\n?|\n/);
  const headerLine = lines.findIndex((line) => /^adventure\b/i.test(line)) + 1;
  const after = lines.findIndex(
    (line, index) => index >= headerLine && !isBlank(line) && indentOf(line) === "",
  );
  const block = lines.slice(headerLine, after < 0 ? undefined : after);
  const indent = indentOf(block.find((line) => !isBlank(line)) ?? "  ");
  const at = block.findIndex((line) => indentOf(line) === indent && /^\s*theme\b/i.test(line));
  if (at < 0) lines.splice(headerLine, 0, `${indent}theme ${theme}`);
  else
    lines[headerLine + at] =
      `${indent}theme ${theme}${/\s*\/\/.*/.exec(block[at] ?? "")?.[0] ?? ""}`;
  return lines.join(newline);
}
