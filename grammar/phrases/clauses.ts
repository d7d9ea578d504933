import { type LineParser, oneOf, type Rule, rule } from "../parser.ts";
import type { Token } from "../token.ts";
import { condition, type Test } from "./condition.ts";
import { amount, type Operand } from "./formula.ts";
import { mode, type Range, range } from "./terms.ts";

const currency = oneOf("fate", "gold", "xp");
const period = oneOf("turn", "combat", "act");
const heroWord = oneOf("heroes", "hero");

/** `for 3 to 5 heroes` */
export const partySizes = rule("party sizes", ($): Range => {
  $.take("for");
  const sizes = $.sub(range);
  $.sub(heroWord);
  return sizes;
});

/** A clause that is some fixed words and then what `read` reads. */
function clause<const T>(
  words: Parameters<LineParser["words"]>,
  read: ($: LineParser) => T,
): Rule<T> {
  return rule(words.join(" "), ($) => {
    $.words(...words);
    return read($);
  });
}

const CLAUSES = {
  price: clause(["for"], ($) => ({ amount: $.sub(amount), currency: $.sub(currency) })),
  limit: rule("limit", ($) => ({
    times: $.choose([
      { ALT: () => ($.take("once"), 1) },
      {
        ALT: () => {
          const times = $.number();
          $.take("times");
          return times;
        },
      },
    ]),
    per: $.after("per", () => $.sub(period)),
  })),
  once: clause(["once"], () => true),
  unwise: clause(["unwise"], () => true),
  party: clause(["for", "party"], () => true),
  untilSuccess: clause(["until", "success"], () => true),
  fromTurn: clause(["from", "turn"], ($) => $.number()),
  upTo: clause(["up", "to"], ($) => $.number()),
  area: clause(["on", "each", "opponent"], () => true),
  worth: clause(["worth"], ($) => {
    const points = $.number();
    $.take("fate");
    return points;
  }),
  max: clause(["max"], ($) => $.number()),
  damage: clause(["damage"], ($): Operand => $.sub(amount)),
  title: rule("title", ($) => $.take("TEXT").value),
  heroes: partySizes,
  mode: clause(["mode"], ($) => $.sub(mode)),
  policy: clause(["policy"], ($) => $.take("NAME").value),
  games: rule("games", ($) => {
    const games = $.number();
    $.take("games");
    return games;
  }),
};

type Clause = keyof typeof CLAUSES;

/** What follows a line's title. `repeated` begins a clause of a kind that came before. */
export type Clauses = {
  [Name in Clause]?: ReturnType<(typeof CLAUSES)[Name]["body"]>;
} & { condition?: Test; repeated?: Token };

/** These clauses in any order, with or without commas, and `if` last. */
export function clauses(...allowed: (Clause | "if")[]): Rule<Clauses> {
  const kinds = allowed.filter((name) => name !== "if");
  return rule(`clauses ${allowed.join(" ")}`, ($) => {
    const found: Clauses = {};
    const read = (name: Clause): void => {
      if (name in found) found.repeated ??= $.peek(1);
      Object.assign(found, { [name]: $.sub<unknown>(CLAUSES[name]) });
    };
    $.repeat(() =>
      $.choose([
        { ALT: () => void $.take(",") },
        ...kinds.map((name) => ({ ALT: () => read(name) })),
      ]),
    );
    if (allowed.includes("if")) $.after("if", () => (found.condition = $.sub(condition)));
    return found;
  });
}
