import { spanOf } from "../../../diagnostics/diagnostic.ts";
import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { EffectSyntax } from "../../../grammar/phrases/effect.ts";
import type { Group, WhoSyntax } from "../../../grammar/phrases/who.ts";
import { reword, whyUnsupported } from "../../../grammar/recovery/reword.ts";
import { makeToken, type Token } from "../../../grammar/token.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { CardFilter, Effect, HeroSet, OpponentSet, Who } from "../../../ir/effect.ts";
import type { Statement } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { need, needCombat, type Scope } from "../../scope.ts";
import { kindOfOpponent } from "../condition.ts";
import { lowerRolled, namesAmount } from "../formula.ts";
import { checkStat } from "../fit.ts";
import { isSkill, lowerSkill } from "../skill.ts";

type Side = "hero" | "opponent" | "companion";

const STAMINA_EFFECTS = ["gain", "lose", "heal"] as const;
const FIGHTER_EFFECTS = [
  ...STAMINA_EFFECTS,
  "gain-card",
  "lose-card",
  "lose-all",
  "lose-action",
] as const;

/** The effects that each side can have, and how a message says so. */
const ALLOWED: Record<Side, { who: string; effects: EffectSyntax["kind"][]; can: string }> = {
  hero: {
    who: "A hero",
    effects: [...FIGHTER_EFFECTS],
    can: "Heroes gain and lose Stamina, Fate, gold, XP, skills and cards, and can lose their next action.",
  },
  opponent: {
    who: "An opponent",
    effects: [...FIGHTER_EFFECTS, "withdraw", "return", "defeat"],
    can: "Opponents gain and lose Stamina and cards, lose their next action, withdraw, return and are defeated.",
  },
  companion: {
    who: "A companion",
    effects: [...STAMINA_EFFECTS, "join", "leave"],
    can: "Companions join and leave, and gain and lose Stamina and skills.",
  },
};

/** How a message names an effect, if not by its kind. */
const WORDING: Partial<Record<EffectSyntax["kind"], string>> = {
  "gain-card": "gain a card",
  "lose-card": "lose a card",
  "lose-all": "lose a card",
  "lose-action": "lose an action",
  defeat: "be removed with `is defeated`",
};

function lowerFilter(context: Context, { filter }: Pick<Group, "filter">): CardFilter | null {
  return filter && { card: context.refer("card", filter.card), held: filter.held };
}

export function lowerHeroes(context: Context, scope: Scope, group: Omit<Group, "name">): HeroSet {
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

function lowerWho(context: Context, scope: Scope, who: WhoSyntax): [Who, Side | null] {
  const at = spanOf(who.first, who.last);
  switch (who.kind) {
    case "the-hero":
      need(context, scope, "hero", "This line", at);
      return [{ kind: who.kind }, "hero"];
    case "the-opponent":
      need(context, scope, "opponent", "This line", at);
      return [{ kind: who.kind }, "opponent"];
    case "start-player":
      return [{ kind: who.kind }, "hero"];
    case "the-named": {
      if (context.isA("companion", who.name))
        return [
          { kind: "companion", companion: context.refer("companion", who.name) },
          "companion",
        ];
      const opponent = context.refer("opponent", who.name, ["opponent", "companion"]);
      const isKnown = context.names.has("opponent", opponent);
      if (isKnown) needCombat(context, scope, "Naming an opponent", who.name);
      const of: OpponentSet = { kind: "opponents", opponent, sole: true, filter: null };
      return [{ kind: "one", of }, isKnown ? "opponent" : null];
    }
    case "named": {
      const companion = context.refer("companion", who.name);
      return [
        { kind: "companion", companion },
        context.names.has("companion", companion) ? "companion" : null,
      ];
    }
    default: {
      const of = lowerGroup(context, scope, who.group);
      if (of.kind === "heroes") return [{ kind: who.kind, of }, "hero"];
      const known = of.opponent === null || context.names.has("opponent", of.opponent);
      return [{ kind: who.kind, of }, known ? "opponent" : null];
    }
  }
}

/** `gains healing potion` reads as an amount of a skill. If it names neither, it was meant as a card. */
function spacedCard(
  context: Context,
  { amount, changed }: Extract<EffectSyntax, { changed: unknown }>,
): Token | null {
  const second = "skill" in changed ? changed.skill : null;
  if (typeof amount === "number" || amount.kind !== "word" || typeof second !== "object" || !second)
    return null;
  const { name } = amount;
  if (
    context.isAmount(name) ||
    namesAmount(context, name.value) ||
    isSkill(context, context.idOf(second))
  )
    return null;
  if (context.line && (whyUnsupported(context.line) || reword("statements", context.line)))
    return null;
  const image = context.line?.text.slice(name.column - 1, second.endColumn - 1) ?? "";
  return makeToken("NAME", image, `${name.value} ${second.value}`, name, name.column);
}

/** With a counter called `all`, `loses all strength` is that much of a skill. */
function asMeant(context: Context, effect: EffectSyntax): EffectSyntax {
  if (effect.kind !== "lose-all" || !context.isAmount(effect.all)) return effect;
  const { all, card } = effect;
  if (!isSkill(context, context.idOf(card))) return effect;
  return { kind: "lose", amount: { kind: "word", name: all }, changed: { skill: card } };
}

function lowerChange(
  context: Context,
  scope: Scope,
  effect: EffectSyntax,
  side: Side | null,
): Effect {
  switch (effect.kind) {
    case "gain":
    case "lose": {
      const { kind, changed } = effect;
      const spaced = spacedCard(context, effect);
      if (spaced) return { kind: "lose-card", card: context.refer("card", spaced) };
      const amount = lowerRolled(context, scope, effect.amount);
      return "stat" in changed
        ? { kind, stat: checkStat(context, changed.stat), amount }
        : { kind: `${kind}-skill`, skill: lowerSkill(context, changed.skill), amount };
    }
    case "gain-card": {
      const card =
        side === "hero" || side === "opponent"
          ? context.give(effect.card, side)
          : context.refer("card", effect.card);
      return { kind: effect.kind, card, until: effect.until };
    }
    case "lose-card":
      return { kind: effect.kind, card: context.refer("card", effect.card) };
    case "lose-all": {
      const { kind, card } = effect;
      const isAnyItem = card.terminal === "items" && !context.isA("card", card);
      return { kind, card: isAnyItem ? null : context.refer("card", card) };
    }
    default:
      return { kind: effect.kind };
  }
}

export function lowerEffect(
  context: Context,
  scope: Scope,
  line: Line,
  syntax: SyntaxOf<"effect">,
): Statement {
  const effect = asMeant(context, syntax.effect);
  const [who, side] = lowerWho(context, scope, syntax.who);
  if (side !== null) {
    const allowed = ALLOWED[side];
    const reportImpossible = (what: string): void =>
      context.report("impossible-effect", line, allowed.who, what, allowed.can);
    if (!allowed.effects.includes(effect.kind)) {
      reportImpossible(WORDING[effect.kind] ?? effect.kind);
    } else if ("changed" in effect) {
      const { kind, changed } = effect;
      if ("skill" in changed && side === "opponent") reportImpossible(`${kind} a skill`);
      else if ("stat" in changed && changed.stat !== "stamina" && side !== "hero")
        reportImpossible(`${kind} ${changed.stat}`);
    } else if (effect.kind === "lose-action" && side === "hero") {
      needCombat(context, scope, "`loses next action`", line);
    }
  }
  return { kind: "effect", who, effect: lowerChange(context, scope, effect, side) };
}

export function lowerHandOver(
  context: Context,
  scope: Scope,
  { card, group }: SyntaxOf<"hand-over">,
): Statement {
  if (!context.inFaultyBlock) context.handedOver.push(context.named(card, "a card"));
  return {
    kind: "effect",
    who: { kind: "one", of: lowerHeroes(context, scope, group) },
    effect: { kind: "receive-card", card: context.refer("card", card) },
  };
}
