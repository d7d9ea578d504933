import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Script } from "../../runtime/game/script.ts";
import type { Played } from "./findings.ts";

/** All the series that one adventure was put through. They share a policy, a seed and a length. */
export interface Study {
  script: Script;
  spans: ReadonlyMap<object, Span>;
  played: readonly Played[];
}
