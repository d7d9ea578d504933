import type { Adventure } from "../../ir/adventure.ts";
import type { Statement, StatementOf } from "../../ir/statement.ts";
import { holdsAny } from "../../ir/walk.ts";
import type { Context } from "../context.ts";

function reachesHeroes({ who }: StatementOf<"effect">): boolean {
  return "of" in who
    ? who.of.kind === "heroes"
    : who.kind === "the-hero" || who.kind === "start-player";
}

/** Reports each `on party down` in which no line could wake a hero or end the game. */
export function checkPartyDown(context: Context, { scenes, cards }: Adventure): void {
  if (context.partyDowns.length === 0) return;
  const acts = new Map(scenes.map(({ id, act }) => [id, act]));
  const severalActs = new Set(acts.values()).size > 1;
  const hooked = new Set(
    cards
      .filter(({ lines }) => lines.some((line) => line.kind === "hook" && line.body.length > 0))
      .map(({ id }) => id),
  );
  for (const { body, scope, line } of context.partyDowns) {
    // Under `only`, a block that wakes nobody ends the `only`.
    if (scope.split) continue;
    const helps = (statement: Statement): boolean => {
      if (statement.kind === "end" || statement.kind === "play") return true;
      if (statement.kind === "go-to") {
        if (statement.scene === null) return severalActs;
        const act = acts.get(statement.scene);
        return act === undefined || (severalActs && act !== scope.act);
      }
      if (statement.kind !== "effect" || !reachesHeroes(statement)) return false;
      const { effect } = statement;
      if ("card" in effect) return effect.card === null ? hooked.size > 0 : hooked.has(effect.card);
      return effect.kind === "heal" || (effect.kind === "gain" && effect.stat === "stamina");
    };
    if (!holdsAny(body, helps)) context.reporter.report("party-stays-down", line);
  }
}
