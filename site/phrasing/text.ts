// The braces of a text, for pages on which no game fills them in.
import type { Condition } from "../../ir/condition.ts";
import { isRolled, type Prose, type ProseNode, type Titled } from "../../ir/prose.ts";
import { pluralForm } from "../../runtime/game/plurals.ts";
import { plainText } from "../../runtime/game/reading.ts";
import { holdsAtFirst } from "../../runtime/views/start.ts";
import { conditionText, isSecret } from "./condition.ts";
import { formulaText, readsSecret } from "./formula.ts";
import type { Phrasing } from "./phrasing.ts";
import { variableName } from "./variable.ts";

type NodeOf<Kind> = Extract<ProseNode, { kind: Kind }>;

/** Words in a text that tell the reader what to do, and are not spoken. */
export const cue = (words: string): string => `[${words}]`;

/** `7 pence`. A number that depends on play has a cue, and its `words` are then `penny/pence`. */
export function numberParts(
  phrasing: Phrasing,
  { value: formula, forms = [] }: NodeOf<"number">,
): { cue: string; words: string } {
  const spaced = (amount: string, word = ""): string => (word ? `${amount} ${word}` : amount);
  const cued = (text: string): { cue: string; words: string } => ({
    cue: cue(phrasing.secrets ? phrasing.words.cue.number(text) : text),
    words: spaced("", [...new Set(forms)].join("/")),
  });
  if (isRolled(formula)) return cued(phrasing.words.cue.rolled);
  const value = typeof formula === "number" ? formula : phrasing.value(formula);
  if (value !== null) {
    const amount = Math.max(0, value);
    const word = pluralForm(phrasing.adventure.language, amount, forms);
    return { cue: "", words: spaced(formulaText(phrasing, amount), word) };
  }
  const text = formulaText(phrasing, formula);
  if (readsSecret(phrasing, formula)) return { cue: "", words: spaced(text, forms.at(-1)) };
  return cued(text);
}

/** What stands for `{culprit}`. Players learn not even the variable's name. */
export function variableCue(phrasing: Phrasing, { variable }: NodeOf<"variable">): string {
  return cue(
    phrasing.secrets ? phrasing.words.cue.variable(variableName(phrasing, variable)) : "…",
  );
}

const BLOCKS = new Set(["paragraph", "heading", "quote", "list", "table", "rule"]);

export const holdsBlocks = (prose: Prose): boolean =>
  prose.some(
    (node) =>
      typeof node === "object" &&
      (node.kind === "if"
        ? holdsBlocks([...node.children, ...node.otherwise])
        : BLOCKS.has(node.kind)),
  );

function readsVariable(condition: Condition): boolean {
  if (condition.kind === "not") return readsVariable(condition.operand);
  if ("operands" in condition) return condition.operands.some(readsVariable);
  return condition.kind === "variable" || condition.kind === "same-value";
}

/**
 * Of an `{if}` whose condition is kept from the reader, the part that holds when play begins. One
 * that goes by a variable leaves a gap, since the first value would be a false clue.
 */
export function publicPart(phrasing: Phrasing, node: NodeOf<"if">): Prose | null {
  const { adventure } = phrasing;
  if (!isSecret(phrasing, node.condition)) return null;
  if (readsVariable(node.condition))
    return holdsBlocks([node]) ? [{ kind: "paragraph", children: [cue("…")] }] : [cue("…")];
  return holdsAtFirst(adventure, node.condition, adventure.party.min)
    ? node.children
    : node.otherwise;
}

/** `[if “dark” is marked:]` */
export function ifCue(phrasing: Phrasing, { condition }: NodeOf<"if">, isElse = false): string {
  return cue(phrasing.words.cue[isElse ? "elseIf" : "if"](conditionText(phrasing, condition)));
}

function nodeText(phrasing: Phrasing, node: ProseNode): string {
  if (typeof node === "string") return node;
  const { words, rules } = phrasing;
  switch (node.kind) {
    case "hero":
      return rules.theHero;
    case "opponent":
      return rules.theOpponent;
    case "variable":
      return variableCue(phrasing, node);
    case "number": {
      const parts = numberParts(phrasing, node);
      return parts.cue + parts.words;
    }
    case "if": {
      const part = publicPart(phrasing, node);
      if (part) return lineText(phrasing, part);
      const otherwise = lineText(phrasing, node.otherwise);
      return [
        ifCue(phrasing, node),
        lineText(phrasing, node.children),
        ...(otherwise ? [cue(words.cue.otherwise), otherwise] : []),
        cue(words.cue.end),
      ].join("");
    }
    default:
      return plainText([node]);
  }
}

function lineText(phrasing: Phrasing, prose: Prose): string {
  return prose.map((node) => nodeText(phrasing, node)).join("");
}

/** A title as plain words: `Pay 7 pence`, `Pay [say the number: Price] pence`. */
export function titleText(phrasing: Phrasing, { title, titleProse }: Titled): string {
  return titleProse ? lineText(phrasing, titleProse).trim() : title;
}
