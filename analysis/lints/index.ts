import type { Compilation } from "../../compiler/compilation.ts";
import { STANDARD_FILE } from "../../compiler/script.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { diagnostic } from "../../diagnostics/reporter.ts";
import { allStatements } from "../statements.ts";
import { lintChoices } from "./choices.ts";
import { lintCombats } from "./combats.ts";
import { lintConversations } from "./conversations.ts";
import { causesIn } from "./copies.ts";
import { lintCounters } from "./counters.ts";
import { lintFlags } from "./flags.ts";
import { lintFormulas } from "./formulas.ts";
import { lintHandouts } from "./handouts.ts";
import { lintImmunities } from "./immunities.ts";
import type { LintContext, Warn } from "./lint.ts";
import { lintNumbers } from "./numbers.ts";
import { repeatedScenesIn } from "./repeated-scenes.ts";
import { lintResults } from "./results.ts";
import { lintScenes } from "./scenes.ts";
import { lintSoleOpponents } from "./sole-opponents.ts";
import { lintSplits } from "./splits.ts";
import { lintTriggers } from "./triggers.ts";
import { namesInUnplayed } from "./unplayed.ts";
import { variableUsesIn } from "./variable-uses.ts";
import { lintVariables } from "./variables.ts";
import { lintWheneverLoops } from "./whenever-loops.ts";

const LINTS = [
  lintScenes,
  lintChoices,
  lintConversations,
  lintCombats,
  lintFlags,
  lintCounters,
  lintFormulas,
  lintNumbers,
  lintVariables,
  lintTriggers,
  lintWheneverLoops,
  lintSoleOpponents,
  lintSplits,
  lintImmunities,
  lintResults,
  lintHandouts,
];

/** Warnings about a script that can be played and probably does not do what its author meant. */
export function lint({ draft, spans, symbols, sources }: Compilation): Diagnostic[] {
  if (!draft) return [];
  const statements = allStatements(draft);
  const causeOf = causesIn(draft.interludes, statements, spans);
  const found: Diagnostic[] = [];
  const counts = new Map<string, number>();
  // One line can give many nodes, in the copies of an interlude and through `like`.
  const warned = new Set<string>();
  const warn: Warn = (code, node, ...details) => {
    const span = spans.get(node);
    const count = (counts.get(code) ?? 0) + 1;
    if (!span || span.file === STANDARD_FILE || count > LIMITS.diagnostics) return;
    const place = `${code} ${span.line} ${span.column} ${span.file}`;
    if (warned.has(place)) return;
    warned.add(place);
    counts.set(code, count);
    const [warning, cause] = [diagnostic(code, span, ...details), causeOf(node)];
    found.push(cause ? { ...warning, hint: `${warning.hint} ${cause}` } : warning);
  };
  const { min, max } = draft.party;
  const sceneIndexes = new Map(draft.scenes.map(({ id }, index) => [id, index]));
  const context: LintContext = {
    adventure: draft,
    symbols,
    partySizes: Array.from({ length: max - min + 1 }, (_, index) => min + index),
    statements,
    variableUses: variableUsesIn({ ...draft, playtests: [] }),
    sceneIndexes,
    repeatedScenes: repeatedScenesIn(draft, statements, sceneIndexes),
    interludeBodies: new Map(draft.interludes.map(({ id, body }) => [id, body])),
    isInUnplayed: namesInUnplayed(draft.interludes, { symbols, sources }),
    warn,
  };
  if (draft.heroes.length === 0) warn("no-heroes", draft);
  for (const run of LINTS) run(context);
  return found;
}
