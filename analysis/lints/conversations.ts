import { subjectsOf } from "../../compiler/checks/subjects.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Block, Statement } from "../../ir/statement.ts";
import { isOnlyText, type Owner, walk } from "../../ir/walk.ts";
import { isNamedBy } from "../../runtime/game/cards.ts";
import { ofKind } from "../statements.ts";
import type { LintContext, Warn } from "./lint.ts";

/** Whether something can happen between two askings: `flag met true`, `counter noise`. */
type CanHappen = (change: string) => boolean;

function changesOf({ cards }: Adventure, statement: Statement): string[] {
  switch (statement.kind) {
    case "flag":
      return [`flag ${statement.flag} ${statement.value}`];
    case "counter":
      return [`counter ${statement.counter}`];
    case "variable":
      return [`variable ${statement.variable}`];
    case "effect": {
      const { effect } = statement;
      if (!("card" in effect)) return [];
      const isHeld = effect.kind === "gain-card" || effect.kind === "receive-card";
      return cards.flatMap((card) =>
        isNamedBy(effect.card, card) ? `card ${card.id} ${isHeld}` : [],
      );
    }
    default:
      return [];
  }
}

function canBecome(condition: Condition, truth: boolean, canHappen: CanHappen): boolean {
  switch (condition.kind) {
    case "and":
    case "or":
      return condition.operands.some((operand) => canBecome(operand, truth, canHappen));
    case "not":
      return canBecome(condition.operand, !truth, canHappen);
    case "flag":
      return canHappen(`flag ${condition.flag} ${truth}`);
    case "hero-has":
      return canHappen(`card ${condition.card} ${truth}`);
    case "visited":
      return truth && canHappen(`scene ${condition.scene}`);
    case "came-from":
      return canHappen(`scene ${condition.scene}`);
    default:
      return subjectsOf(condition).some(canHappen);
  }
}

function lintAnswer(block: Block, canHappen: CanHappen, warn: Warn): void {
  for (const node of block) {
    if (node.kind !== "if") continue;
    let canBePassedOn = false;
    for (const { condition, body } of [
      ...node.branches,
      { condition: null, body: node.otherwise },
    ]) {
      const canOpen = canBePassedOn || (condition && canBecome(condition, true, canHappen));
      if (!canOpen) lintAnswer(body, canHappen, warn);
      else if (!isOnlyText(body)) warn("lost-on-asking-again", node);
      canBePassedOn ||= condition !== null && canBecome(condition, false, canHappen);
    }
  }
}

/** Warns of effects under an `if` that may first hold when its question is asked again. */
export function lintConversations(context: LintContext): void {
  const { adventure, statements, repeatedScenes, warn } = context;
  const conversations = ofKind(statements, "conversation");
  if (conversations.length === 0) return;
  const comesAgain = ({ kind, of }: Owner): boolean => kind !== "scene" || repeatedScenes.has(of);
  const inRepeated = new Set([
    ...adventure.scenes.filter((scene) => repeatedScenes.has(scene)).map(({ id }) => `scene ${id}`),
    ...statements.flatMap(({ node, owner }) =>
      comesAgain(owner) ? changesOf(adventure, node) : [],
    ),
  ]);
  for (const { node, owner } of conversations) {
    const inside = new Set<string>();
    for (const { body } of node.asks)
      walk(body, (statement) =>
        changesOf(adventure, statement).forEach((change) => inside.add(change)),
      );
    const canHappen: CanHappen = (change) =>
      inside.has(change) || (comesAgain(owner) && inRepeated.has(change));
    for (const { body, everyTime, once } of node.asks)
      if (!everyTime && !once) lintAnswer(body, canHappen, warn);
  }
}
