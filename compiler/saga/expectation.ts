import type { SagaExpectation } from "../../ir/saga/playtest.ts";
import { nameIn, numberIn, type Written } from "./block.ts";
import { among, refer, type SagaContext } from "./context.ts";

const VALUES = ["xp", "act", "resurrections", "bonus", "cost", "army"] as const;
const STATUSES = ["living", "dead", "retired"] as const;

/** `abilities` are those that any character has: like cards, they can be held and have a cost. */
export function lowerExpectation(
  context: SagaContext,
  phrase: Written,
  abilities: string[],
): SagaExpectation | null {
  const { words } = phrase;
  const first = nameIn(phrase);
  const who = (): string | null =>
    first.value === "hero" ? null : refer(context, "character", first);
  const held = (index: number): string => {
    const name = nameIn(phrase, index);
    const cards = context.names["saga-card"];
    if (cards.has(name.value)) return refer(context, "saga-card", name);
    return among(context, name, "card or ability", [...cards.keys(), ...abilities, "incarnation"]);
  };
  switch (phrase.key) {
    case "expectValue": {
      const name = VALUES.find((value) => words.includes(value)) ?? "xp";
      return { kind: "value", name, value: numberIn(phrase) };
    }
    case "expectHolds":
      return { kind: "holds", who: who(), name: held(1), held: words.includes("has") };
    case "expectCost":
      return { kind: "card-cost", name: held(0), value: numberIn(phrase) };
    case "expectStatus": {
      const status = STATUSES.find((each) => words.includes(each)) ?? "living";
      return { kind: "status", who: who(), status };
    }
    case "expectOpen": {
      const scenario = refer(context, "scenario", first);
      return { kind: "open", scenario, open: words.includes("open") };
    }
    case "expectTurn":
      return { kind: "turn" };
    default:
      return null;
  }
}
