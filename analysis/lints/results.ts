import { marginOfResult, rulesOf, wordsOfResult } from "../../ir/rules.ts";
import { resultFor } from "../../runtime/game/rolls/score.ts";
import { ofKind } from "../statements.ts";
import type { LintContext } from "./lint.ts";

/**
 * Warns where a named margin has no block, and so runs that of a lesser one. A challenge with only
 * `success` and `failure` is plainly not graded.
 */
export function lintResults({ adventure, statements, warn }: LintContext): void {
  const rules = rulesOf(adventure);
  const margins = rules.results.filter(({ natural }) => natural === undefined);
  for (const { node } of ofKind(statements, "challenge")) {
    if (node.outcomes.every(({ result, margin }) => result === undefined && margin === 0)) continue;
    for (const result of margins) {
      const run = resultFor(node.outcomes, marginOfResult(result), null);
      if (!run || run.margin >= result.margin) continue;
      const written = run.result ?? wordsOfResult({ results: [] }, run);
      warn("result-without-block", node, result.id, written);
    }
  }
}
