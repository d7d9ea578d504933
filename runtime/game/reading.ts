import { isRolled, type Passage, type Prose, type ProseNode, type Titled } from "../../ir/prose.ts";
import { opponentName } from "./combat/opponents.ts";
import { isMet } from "./conditions.ts";
import { amountOf } from "./formulas.ts";
import type { Context } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { memberName } from "./party.ts";
import { pluralForm } from "./plurals.ts";
import type { Reading } from "./questions.ts";
import { NOBODY } from "./stack.ts";
import { NONE } from "./state.ts";
import { valueOf } from "./variables.ts";

/** What has no reason to be shown once an `{if}` has left it with no words. */
const NEEDS_WORDS = new Set([
  "paragraph",
  "heading",
  "quote",
  "item",
  "list",
  "emphasis",
  "strong",
  "link",
]);

const isBlank = (prose: Prose): boolean =>
  prose.every((node) => typeof node === "string" && node.trim() === "");

/** The amount that was last rolled in the innermost block that has rolled one. */
function lastRolled({ state }: Position): number {
  return (
    state.stack.flatMap((frame) => ("rolled" in frame ? (frame.rolled ?? []) : [])).at(-1) ?? 0
  );
}

/** What takes a node's place, or null if it stays as it is. */
function fillNode(
  position: Position,
  node: Exclude<ProseNode, string>,
  context: Context,
): Prose | null {
  switch (node.kind) {
    case "hero":
      return [context.hero === NONE ? "…" : memberName(position.state, context.hero)];
    case "opponent":
      return [context.foe === NONE ? "…" : opponentName(position, context.foe)];
    case "variable":
      return [valueOf(position, node.variable).title];
    case "number": {
      const value = isRolled(node.value)
        ? lastRolled(position)
        : amountOf(position, node.value, context);
      const word = node.forms && pluralForm(position.script.adventure.language, value, node.forms);
      return [word ? `${value} ${word}` : String(value)];
    }
    case "if": {
      const holds = isMet(position, node.condition, context);
      return fillProse(position, holds ? node.children : node.otherwise, context);
    }
  }
  if (!("children" in node)) return null;
  const children = fillProse(position, node.children, context);
  if (children === node.children) return null;
  return NEEDS_WORDS.has(node.kind) && isBlank(children) ? [] : [{ ...node, children }];
}

/** Fills in names, numbers and `{if}`. Prose without any is handed back as it is, not copied. */
export function fillProse(position: Position, prose: Prose, context: Context): Prose {
  let filled = prose;
  let index = 0;
  for (const node of prose) {
    const result = typeof node === "string" ? null : fillNode(position, node, context);
    if (result && filled === prose) filled = prose.slice(0, index);
    if (filled !== prose) filled.push(...(result ?? [node]));
    index++;
  }
  return filled;
}

/** The passages filled in, but for those that an `{if}` has left empty. */
export function readingsOf(
  position: Position,
  passages: readonly Passage[],
  context: Context,
): Reading[] {
  const readings: Reading[] = [];
  for (const { aloud, prose, speaker } of passages) {
    const filled = fillProse(position, prose, context);
    if (filled === prose || !isBlank(filled))
      readings.push({ aloud, prose: filled, ...(speaker && { speaker }) });
  }
  return readings;
}

/** A title with its braces filled in. */
export function titleOf(
  position: Position,
  { title, titleProse }: Titled,
  context: Context,
): string {
  return titleProse ? plainText(fillProse(position, titleProse, context)).trim() : title;
}

/** Who `the hero` and `the opponent` are in what the open question offers. */
export function offerContext({ question, state }: Game): Context {
  return question.kind === "turn"
    ? { hero: question.who, foe: NONE }
    : (state.stack.at(-1) ?? NOBODY);
}

/** The title of something that the open question offers. */
export function shownTitle(game: Game, titled: Titled): string {
  return titleOf(game, titled, offerContext(game));
}

const STARTS_A_LINE = new Set([
  "paragraph",
  "heading",
  "quote",
  "item",
  "list",
  "table",
  "row",
  "break",
]);

/** The words of filled prose without their markup, with a line to each paragraph. */
export function plainText(prose: Prose): string {
  let text = "";
  for (const node of prose) {
    if (typeof node === "string") text += node;
    else {
      if (text !== "" && STARTS_A_LINE.has(node.kind)) text += "\n";
      if (text !== "" && node.kind === "cell") text += " ";
      if ("children" in node) text += plainText(node.children);
      else if (node.kind === "code") text += node.text;
    }
  }
  return text;
}
