import { choice, fixed, oneOf, optional, type Pattern, repeat, sequence } from "../notation.ts";
import { firstWordsOf } from "../shape.ts";
import type { Token } from "../token.ts";
import { condition, type ConditionSyntax } from "./condition.ts";
import { amount } from "./formula.ts";
import { mode, name, number, quoted, range, text } from "./terms.ts";

export const partySizes = sequence("for", range.example("3 to 5"), "heroes|hero");

const partyGold = fixed("party-gold", "party gold");

const CLAUSES = {
  price: sequence("for", {
    amount: amount(),
    currency: choice(oneOf("fate", "gold", "xp"), partyGold),
  }),
  limit: sequence({
    times: choice(fixed(1, "once"), sequence(amount(), "times")),
    per: optional("per", oneOf("turn", "combat", "act")),
  }),
  once: fixed(true, "once"),
  everyTime: fixed(true, "every time"),
  unwise: sequence("unwise", { unless: optional("unless", condition) }),
  needs: sequence("needs", condition),
  party: fixed(true, "for party").onlyIf((sees) => sees(2, "party") && !sees(3, "gold")),
  untilSuccess: fixed(true, "until success"),
  fromTurn: sequence("from turn", amount()),
  upTo: sequence("up to", amount()),
  area: fixed(true, "on each opponent"),
  worth: sequence("worth", amount(), "fate"),
  max: sequence("max", amount()),
  start: sequence("starts at", amount()),
  damage: sequence("damage", amount()),
  title: text("Title"),
  ending: sequence("for ending", quoted("Title")).onlyIf((sees) => sees(2, "ending")),
  each: sequence("for each", name("VARIABLE")).onlyIf((sees) => sees(2, "each")),
  heroes: partySizes,
  mode: sequence("mode", mode),
  policy: sequence("policy", name("POLICY")).map(({ value }) => value),
  games: sequence(number(), "games"),
};

type Clause = keyof typeof CLAUSES;

/** What follows a line's title. `repeated` begins a clause of a kind that came before. */
export type Clauses = { [Key in Clause]?: (typeof CLAUSES)[Key]["value"] } & {
  condition?: ConditionSyntax;
  repeated?: Token;
};

/** These clauses in any order, with or without commas, and `if` last. */
export function clauses(...allowed: (Clause | "if")[]): Pattern<Clauses> {
  const each = allowed
    .filter((key) => key !== "if")
    // A limit may begin with a name, which any word can be.
    .toSorted((a, b) => Number(a === "limit") - Number(b === "limit"))
    .map((key) => {
      const pattern: Pattern = CLAUSES[key];
      const keyed = pattern.map((value, first) => ({ key, value, first }));
      return pattern.shape.gate ? keyed.onlyIf(pattern.shape.gate) : keyed;
    });
  const clause = choice(fixed(null, ","), ...each);
  const starts = firstWordsOf(clause.shape);
  return sequence({
    written: repeat(clause).onlyIf(
      (sees) => sees(1, ...starts) || (sees(2, "times") && !sees(1, "if")),
    ),
    condition: allowed.includes("if") ? optional("if", condition) : fixed(null),
  }).map(({ written, condition }) => {
    const found: Clauses = condition ? { condition } : {};
    for (const { key, value, first } of written.filter((clause) => clause !== null)) {
      if (key in found) found.repeated ??= first;
      Object.assign(found, { [key]: value });
    }
    return found;
  });
}
