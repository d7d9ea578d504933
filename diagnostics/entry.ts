import type { Severity } from "./diagnostic.ts";

/** The files of an example. It starts from `story.adv`. */
export type Files = Record<string, string | Uint8Array>;

/** One message of the catalogue. */
export interface Entry<Details extends unknown[] = never[]> {
  severity: Severity;
  /** The message and its hint. */
  say: (...details: Details) => [string, string];
  /** A script that gives this message and no other error; or, if it is long or many, their maker. */
  example: string | (() => Files);
}

export function error<Details extends unknown[]>(
  say: Entry<Details>["say"],
  example: Entry["example"],
): Entry<Details> {
  return { severity: "error", say, example };
}

export function warning<Details extends unknown[]>(
  say: Entry<Details>["say"],
  example: Entry["example"],
): Entry<Details> {
  return { severity: "warning", say, example };
}

/** A whole adventure: declarations, and a scene that holds `lines` and then ends the game. */
export function story(lines: string, declarations = ""): string {
  const body = [...(lines ? lines.split("\n") : []), "end victory"].map((line) => `  ${line}`);
  const parts = ['adventure "Example"', declarations, ["scene start", ...body].join("\n")];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
