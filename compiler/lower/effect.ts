import { type Span, spanOf } from "../../diagnostics/diagnostic.ts";
import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Deed, Group, Subject } from "../../grammar/phrases/who.ts";
import type { Line } from "../../grammar/tree.ts";
import type { CardFilter, Effect, HeroSet, OpponentSet, Who } from "../../ir/effect.ts";
import type { Statement } from "../../ir/statement.ts";
import type { Context } from "../context.ts";
import { need, needCombat, type Scope } from "../scope.ts";
import { kindOfOpponent } from "./condition.ts";
import { lowerFormula } from "./formula.ts";

type Side = "hero" | "opponent" | "companion";

const ABLE: Record<Side, { who: string; deeds: Deed["kind"][]; can: string }> = {
  hero: {
    who: "A hero",
    deeds: ["gain", "lose", "heal", "gain-card", "lose-card", "lose-action"],
    can: "Heroes gain and lose Stamina, Fate, gold, XP and cards, and can lose their next action.",
  },
  opponent: {
    who: "An opponent",
    deeds: [
      "gain",
      "lose",
      "heal",
      "gain-card",
      "lose-card",
      "lose-action",
      "withdraw",
      "return",
      "defeat",
    ],
    can: "Opponents gain and lose Stamina and cards, lose their next action, withdraw, return and are defeated.",
  },
  companion: {
    who: "A companion",
    deeds: ["gain", "lose", "heal", "join", "leave"],
    can: "Companions join and leave, and gain and lose Stamina.",
  },
};

const DEEDS: Partial<Record<Deed["kind"], string>> = {
  "gain-card": "gain a card",
  "lose-card": "lose a card",
  "lose-action": "lose an action",
  defeat: "be removed with `is defeated`",
};

function lowerFilter(context: Context, { filter }: Group): CardFilter | null {
  return filter && { card: context.refer("card", filter.card), held: filter.held };
}

export function lowerHeroes(context: Context, scope: Scope, group: Group): HeroSet {
  if (group.other) need(context, scope, "hero", `\`${group.other.value}\``, group.other);
  return {
    kind: "heroes",
    others: group.other !== null,
    conscious: group.conscious,
    filter: lowerFilter(context, group),
  };
}

export function lowerGroup(context: Context, scope: Scope, group: Group): HeroSet | OpponentSet {
  if (group.name.terminal === "hero") return lowerHeroes(context, scope, group);
  const opponent = kindOfOpponent(context, group.name);
  if (opponent === null || context.names.has("opponent", opponent)) {
    needCombat(context, scope, "Naming an opponent", group.name);
  }
  return { kind: "opponents", opponent, filter: lowerFilter(context, group) };
}

function lowerWho(context: Context, scope: Scope, subject: Subject, at: Span): [Who, Side | null] {
  switch (subject.kind) {
    case "the-hero":
      need(context, scope, "hero", "This line", at);
      return [{ kind: subject.kind }, "hero"];
    case "the-opponent":
      need(context, scope, "opponent", "This line", at);
      return [{ kind: subject.kind }, "opponent"];
    case "start-player":
      return [{ kind: subject.kind }, "hero"];
    case "named": {
      const companion = context.refer("companion", subject.name);
      return [
        { kind: "companion", companion },
        context.names.has("companion", companion) ? "companion" : null,
      ];
    }
    default: {
      const of = lowerGroup(context, scope, subject.group);
      if (of.kind === "heroes") return [{ kind: subject.kind, of }, "hero"];
      const known = of.opponent === null || context.names.has("opponent", of.opponent);
      return [{ kind: subject.kind, of }, known ? "opponent" : null];
    }
  }
}

function lowerDeed(context: Context, scope: Scope, deed: Deed, side: Side | null): Effect {
  switch (deed.kind) {
    case "gain":
    case "lose":
      return {
        kind: deed.kind,
        stat: deed.stat,
        amount: lowerFormula(context, scope, deed.amount),
      };
    case "gain-card": {
      const card =
        side === "hero" || side === "opponent"
          ? context.give(deed.card, side)
          : context.refer("card", deed.card);
      return { kind: deed.kind, card, until: deed.until };
    }
    case "lose-card":
      return { kind: deed.kind, card: context.refer("card", deed.card) };
    default:
      return { kind: deed.kind };
  }
}

export function lowerEffect(
  context: Context,
  scope: Scope,
  line: Line,
  syntax: SyntaxOf<"effect">,
): Statement {
  const { deed } = syntax;
  const [who, side] = lowerWho(context, scope, syntax.subject, spanOf(syntax.first, syntax.last));
  if (side !== null) {
    const able = ABLE[side];
    if (!able.deeds.includes(deed.kind)) {
      context.report("impossible-effect", line, able.who, DEEDS[deed.kind] ?? deed.kind, able.can);
    } else if ("stat" in deed && deed.stat !== "stamina" && side !== "hero") {
      context.report("impossible-effect", line, able.who, `${deed.kind} ${deed.stat}`, able.can);
    } else if (deed.kind === "lose-action" && side === "hero") {
      needCombat(context, scope, "`loses next action`", line);
    }
  }
  return { kind: "effect", who, effect: lowerDeed(context, scope, deed, side) };
}

export function lowerHandOver(
  context: Context,
  scope: Scope,
  { card, group }: SyntaxOf<"hand-over">,
): Statement {
  if (!context.shaky) context.handedOver.push(card);
  return {
    kind: "effect",
    who: { kind: "one", of: lowerHeroes(context, scope, group) },
    effect: { kind: "receive-card", card: context.refer("card", card) },
  };
}
