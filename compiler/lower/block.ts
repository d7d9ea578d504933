import { statementOf } from "../../grammar/forms/index.ts";
import { isProse, type Line } from "../../grammar/tree.ts";
import { type Block, rollsAmount } from "../../ir/statement.ts";
import type { Context } from "../context.ts";
import { lowerPassage, passageEnd } from "../prose/passage.ts";
import type { Scope } from "../scope.ts";
import { lowerCondition } from "./condition.ts";
import { lowerSpeech } from "./speech.ts";

/** Whether a line is text, or someone's words. */
export const isText = (line: Line): boolean => isProse(line) || line.syntax?.kind === "says";

export function lowerLines(context: Context, outer: Scope, lines: readonly Line[]): Block {
  let scope = outer;
  const block: Block = [];
  let openIf: Line | null = null;
  let next = 0;
  for (const [index, line] of lines.entries()) {
    if (index < next) continue;
    context.line = line;
    const syntax = statementOf(line);
    const last = block.at(-1);
    if (isProse(line)) {
      next = passageEnd(lines, index);
      block.push(lowerPassage(context, scope, lines.slice(index, next)));
    } else if (syntax?.kind === "says") {
      block.push(...lowerSpeech(context, scope, line, syntax.speaker));
    } else if (syntax?.kind === "else") {
      const joins = openIf !== null && last?.kind === "if";
      if (!joins) context.reportStructure("stray-else", line);
      const condition = syntax.condition && lowerCondition(context, scope, syntax.condition);
      const body = lowerBlock(context, scope, line);
      if (joins && condition) last.branches.push(context.at({ condition, body }, line));
      else if (joins) last.otherwise = body;
    } else if (syntax !== null) {
      const statement = context.lowerStatement(context, scope, line, syntax);
      if (statement) block.push(context.at(statement, line));
      if (statement && rollsAmount(statement)) scope = { ...scope, rolled: true };
    }
    openIf = syntax?.kind === "if" || (syntax?.kind === "else" && syntax.condition) ? line : null;
  }
  return block;
}

/** The statements under a line. The block itself has that line's span. */
export function lowerBlock(context: Context, scope: Scope, line: Line): Block {
  const block = lowerLines(context, scope, line.children);
  context.line = line;
  return context.at(block, line);
}

/** Lowers the `on party down` among `lines`, and returns the other lines too. */
export function takePartyDown(
  context: Context,
  scope: Scope,
  lines: readonly Line[],
): { partyDown: Block | null; rest: readonly Line[] } {
  const line = lines.find(({ syntax }) => syntax?.kind === "party-down");
  const first = lines.find((other) => !isText(other));
  const misplaced = line !== first && line?.parent?.form?.opens === "statements";
  if (line === undefined || misplaced) return { partyDown: null, rest: lines };
  const partyDown = lowerBlock(context, { ...scope, rolled: false }, line);
  if (!context.inFaultyBlock) context.partyDowns.push({ body: partyDown, scope, line });
  return { partyDown, rest: lines.filter((other) => other !== line) };
}
