import type { Syntax } from "../../grammar/forms/index.ts";
import type { Fact, SheetFact } from "../../grammar/phrases/fact.ts";
import type { Operand } from "../../grammar/phrases/formula.ts";
import type { Token } from "../../grammar/token.ts";
import type { Expectation, Setting } from "../../ir/playtest.ts";
import type { Context } from "../context.ts";
import { newScope } from "../scope.ts";
import { lowerCondition } from "./condition.ts";
import { lowerCount, lowerSkillValue } from "./count.ts";
import { checkNarratorFate, checkStat } from "./fit.ts";
import type { Party } from "./party.ts";
import { isSkill, lowerSkill } from "./skill.ts";
import { isUnknownVariable, lowerValue, valueNameOf } from "./variable.ts";

type SheetSetting = Extract<Setting, { kind: "value" | "card" | `opponent-${string}` }>;

function lowerSheet(
  context: Context,
  party: Party,
  { who, number, holding }: SheetFact,
): SheetSetting {
  const isOpponent = party.isOpponent(who, number !== null);
  const owner: { who: string } | { opponent: string; number: number } = isOpponent
    ? { opponent: context.refer("opponent", who), number: number ?? 1 }
    : { who: party.who(who) };
  if (holding.kind === "card") {
    const card = { card: context.refer("card", holding.card), held: holding.held };
    return "who" in owner
      ? { kind: "card", ...owner, ...card }
      : { kind: "opponent-card", ...owner, ...card };
  }
  const name = checkStat(context, lowerSkill(context, holding.name));
  const value = (isSkill(context, name) ? lowerSkillValue : lowerCount)(
    context,
    holding.value,
    "This value",
  );
  if ("who" in owner) return { kind: "value", ...owner, name, value };
  if (name !== "stamina" && !context.inFaultyBlock) {
    context.report(
      "impossible-effect",
      who,
      "An opponent",
      `have ${name}`,
      "A playtest can name an opponent's Stamina and cards.",
    );
  }
  return { kind: "opponent-stamina", ...owner, value };
}

/** `noise 3`, `culprit moss` */
function lowerNamedValue(context: Context, name: Token, operand: Operand): Setting {
  if (context.isA("variable", name)) {
    const variable = context.refer("variable", name);
    const value = lowerValue(context, variable, valueNameOf(name, operand));
    return { kind: "variable", variable, value };
  }
  if (name.terminal === "narrator-fate") {
    checkNarratorFate(context);
    return { kind: "narrator-fate", value: lowerCount(context, operand, "This value") };
  }
  if (isUnknownVariable(context, name, operand))
    return { kind: "variable", variable: context.refer("variable", name, ["counter"]), value: "" };
  const counter = context.refer("counter", name);
  return { kind: "counter", counter, value: lowerCount(context, operand, "This value") };
}

export function lowerSetting(context: Context, party: Party, fact: Fact): Setting {
  switch (fact.kind) {
    case "sheet":
      return lowerSheet(context, party, fact);
    case "flag":
      return { kind: "flag", flag: context.refer("flag", fact.name), value: fact.value };
    case "value":
      return lowerNamedValue(context, fact.name, fact.value);
    case "visited": {
      const { word, scene, denied } = fact;
      const isOwn =
        context.isA("variable", word) ||
        (context.isA("counter", word) && context.isA("number", scene));
      return isOwn && !denied
        ? lowerNamedValue(context, word, { kind: "word", name: scene })
        : { kind: "visited", scene: context.visit(scene), value: !denied };
    }
    case "start-player":
      return { kind: "start-player", who: party.who(fact.who) };
    case "mode":
      return { kind: "mode", mode: fact.mode };
  }
}

export function lowerExpectation(
  context: Context,
  party: Party,
  syntax: Syntax,
): Expectation | null {
  switch (syntax.kind) {
    case "expect-sheet": {
      const setting = lowerSheet(context, party, syntax.fact);
      if (setting.kind !== "value") return setting;
      if (setting.name !== "max-stamina") return { ...setting, name: setting.name };
      context.report(
        "out-of-order",
        syntax.fact.who,
        "`max stamina`",
        "after `given` or `narrator sets`",
      );
      return null;
    }
    case "expect-condition":
      return {
        kind: "condition",
        condition: lowerCondition(context, newScope(), syntax.condition, true),
      };
    case "expect-scene": {
      const { names } = context;
      const interlude =
        !names.has("scene", syntax.scene.value) && names.has("interlude", syntax.scene.value);
      return {
        kind: "scene",
        scene: context.refer(interlude ? "interlude" : "scene", syntax.scene),
      };
    }
    case "expect-start-player":
      return { kind: "start-player", who: party.who(syntax.who) };
    case "expect-ending":
      return { kind: "ending", result: syntax.result, title: syntax.title };
    case "expect-read":
      return { kind: syntax.denied ? "not-read" : "read", words: syntax.words };
    case "expect-offer": {
      const { title, status, denied } = syntax;
      context.titlesNamed.push({ of: "offer", title });
      return { kind: "offer", title: title.value, status, denied };
    }
    case "expect-shown": {
      const { name, denied } = syntax;
      const kind = (["map", "place"] as const).find((one) => context.isA(one, name));
      const id = kind
        ? context.names.mention(kind, name)
        : context.refer("handout", name, ["map", "place"]);
      return { kind: "shown", name: id, denied };
    }
    case "expect-stuck":
      return { kind: "stuck" };
    default:
      return null;
  }
}
