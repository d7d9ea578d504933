import type { Diagnostic, Span } from "../diagnostics/diagnostic.ts";
import type { Adventure } from "../ir/adventure.ts";
import type { Saga } from "../ir/saga/saga.ts";
import type { SagaNamespace } from "./saga/context.ts";
import type { CompiledSaga } from "./saga/saga.ts";

export type Namespace =
  | "scene"
  | "interlude"
  | "hero"
  | "companion"
  | "card"
  | "opponent"
  | "counter"
  | "number"
  | "variable"
  | "total"
  | "phrase"
  | "handout"
  | "map"
  | "place"
  | "value"
  | "parameter"
  | "flag"
  | "action"
  | "narrator-action"
  | "combat"
  | "conversation"
  | "ally"
  | "skill"
  | "result"
  | SagaNamespace;

/** One mention of a name. A flag is defined by each `set`. In `oda-2`, the span covers `oda`. */
export interface NameSymbol {
  namespace: Namespace;
  id: string;
  role: "definition" | "reference";
  span: Span;
}

export interface Compilation {
  /** Null if there is any error. */
  adventure: Adventure | null;
  /**
   * The IR even if there are errors, provided that every line parsed and every name resolved.
   * It is for lints and editors, never for playing.
   */
  draft: Adventure | null;
  /** Only for a saga, whose `adventure` and `draft` are null. Null if there is any error. */
  saga?: Saga | null;
  compiledSaga?: CompiledSaga;
  diagnostics: Diagnostic[];
  /** The text of each file that was read, by path. */
  sources: Map<string, string>;
  /** Where each node of the IR was written, by the node's identity. */
  spans: Map<object, Span>;
  /** Where the value stands on the line of each of the IR's `numbers`, and of each of their `sizes`. */
  valueSpans: Map<object, Span>;
  /** The pictures and linked files, by their paths from the adventure's folder, as in the IR. */
  images: string[];
  /** The path of the author's style sheet, like those of `sources`. Its text is in the IR. */
  styleFile?: string;
  symbols: NameSymbol[];
}
