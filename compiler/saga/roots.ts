import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Script } from "../script.ts";

const SAGA_KINDS = ["saga", "saga-declaration", "saga-playtest"];
/** Cards, and the numbers that they may name. */
export const LOWERED_KINDS = ["ability", "item", "condition", "number-declaration"];
/** A saga ignores these, so that it can share files with its adventures. */
const IGNORED_KINDS = ["hero", "companion", "opponent", "variable-declaration"];

export function isOneOf({ syntax }: Line, kinds: string[]): boolean {
  return syntax !== null && kinds.includes(syntax.kind);
}

/** Both have characters. A saga's has lines such as `rank 2`. */
function isCharacterOfAdventure({ syntax, children }: Line): boolean {
  const isCharacter = syntax?.kind === "saga-declaration" && syntax.what === "character";
  return isCharacter && !children.some((line) => isOneOf(line, ["entries"]));
}

/** The `saga` line, if that is what the main file declares first. */
export function sagaHeaderOf({ roots, entry }: Script): Line | undefined {
  const first = roots.find((line) => line.file === entry && isOneOf(line, ["saga", "adventure"]));
  return first?.syntax?.kind === "saga" ? first : undefined;
}

/** Reports a saga's declarations in an adventure, and an adventure's in a saga. */
export function checkRoots(script: Script, reporter: Reporter): void {
  const header = sagaHeaderOf(script);
  for (const line of script.roots) {
    const foreign = header
      ? line !== header &&
        !isOneOf(line, [...SAGA_KINDS.slice(1), ...LOWERED_KINDS, ...IGNORED_KINDS])
      : isOneOf(line, SAGA_KINDS) && !isCharacterOfAdventure(line);
    if (header && line.syntax?.kind === "saga-declaration")
      for (const child of line.children.filter((one) => isOneOf(one, ["picture", "icon"])))
        reporter.report("saga-mixed-with-adventure", child, child.syntax?.kind ?? "", "a saga");
    if (!foreign || line.faulty || line.syntax === null) continue;
    const word = line.tokens[0]?.value ?? "";
    reporter.report("saga-mixed-with-adventure", line, word, header ? "a saga" : "an adventure");
  }
}
