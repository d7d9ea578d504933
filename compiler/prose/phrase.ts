// `phrase`: words with a name, which are copied to wherever that name stands in braces.
import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Prose } from "../../ir/prose.ts";
import type { Context } from "../context.ts";
import { needAll, type Needs, type Scope } from "../scope.ts";

export interface Phrase {
  words: Prose;
  needs: Needs;
  /** What each use counts towards the limit on copies. */
  size: number;
}

/** The phrase that the text under a `phrase` line makes. */
export function phraseOf(context: Context, line: Line, prose: Prose, needs: Needs): Phrase {
  const [only, ...more] = prose;
  const isWords = typeof only === "object" && only.kind === "paragraph" && more.length === 0;
  if (!isWords) context.reportStructure("not-a-phrase", line);
  const words = isWords ? only.children : [];
  return { words, needs, size: JSON.stringify(words).length };
}

/** The words of the phrase that a name in braces stands for. */
export function usePhrase(context: Context, scope: Scope, typed: Token, braces: Span): Prose {
  const name = context.named(typed, "a phrase");
  const phrase = context.phrases.get(context.names.mention("phrase", name));
  if (!phrase) context.report("phrase-too-early", braces, name.image);
  if (!phrase || !context.copies.allows(phrase.size, braces)) return [];
  needAll(context, scope, phrase.needs, `The phrase \`${name.image}\``, braces);
  return phrase.words;
}
