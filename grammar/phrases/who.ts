import { AS_A_NAME, oneOf, rule } from "../parser.ts";
import type { Token } from "../token.ts";
import { amount, type Operand } from "./formula.ts";
import { stat } from "./terms.ts";
import type { STAT_WORDS } from "../words.ts";

/** `other conscious hero with CARD`, `opponent`, `warden without CARD` */
export interface Group {
  /** `hero`, `opponent` or a kind of opponent. */
  name: Token;
  other: Token | null;
  conscious: boolean;
  filter: { held: boolean; card: Token } | null;
}

export type Subject =
  | { kind: "the-hero" | "the-opponent" | "start-player" }
  | { kind: "each" | "one"; group: Group }
  | { kind: "named"; name: Token };

export type Deed =
  | { kind: "gain" | "lose"; amount: Operand; stat: (typeof STAT_WORDS)[number] }
  | { kind: "gain-card"; card: Token; until: "turn" | "combat" | "scene" | "act" | "used" | null }
  | { kind: "lose-card"; card: Token }
  | { kind: "heal" | "lose-action" | "withdraw" | "return" | "defeat" | "join" | "leave" };

const withWord = oneOf("with", "without");
const howMany = oneOf("each", "one");
const stretch = oneOf("turn", "combat", "scene", "act");

const filter = rule("filter", ($) =>
  $.optional(() => ({ held: $.sub(withWord) === "with", card: $.take("NAME") })),
);

export const heroGroup = rule("hero group", ($): Group => {
  const other = $.maybe("other");
  const conscious = $.maybe("conscious") !== null;
  return { other, conscious, name: $.take("hero"), filter: $.sub(filter) };
});

export const group = rule("group", ($) =>
  $.choose<Group>([
    { ALT: () => $.sub(heroGroup) },
    {
      ...AS_A_NAME,
      ALT: () => ({ other: null, conscious: false, name: $.take("NAME"), filter: $.sub(filter) }),
    },
  ]),
);

const startPlayer = rule("start player", ($): Subject => {
  $.words("start", "player");
  return { kind: "start-player" };
});

export const subject = rule("subject", ($) =>
  $.choose<Subject>([
    {
      ALT: () => {
        $.take("the");
        return $.choose<Subject>(
          [
            { ALT: () => ($.take("hero"), { kind: "the-hero" }) },
            { ALT: () => ($.take("opponent"), { kind: "the-opponent" }) },
            { ALT: () => $.sub(startPlayer) },
          ],
          1,
        );
      },
    },
    { ALT: () => ({ kind: $.sub(howMany), group: $.sub(group) }) },
    { ALT: () => $.sub(startPlayer) },
    { ...AS_A_NAME, ALT: () => ({ kind: "named", name: $.take("NAME") }) },
  ]),
);

const duration = rule("duration", ($) =>
  $.choose<"turn" | "combat" | "scene" | "act" | "used">([
    { ALT: () => $.word("used") },
    {
      ALT: () => {
        $.words("end", "of");
        return $.sub(stretch);
      },
    },
  ]),
);

const gain = rule("gain", ($) => {
  $.take("gains");
  return $.choose<Deed>([
    { ALT: () => ({ kind: "gain", amount: $.sub(amount), stat: $.sub(stat) }) },
    {
      ALT: () => ({
        kind: "gain-card",
        card: $.take("NAME"),
        until: $.after("until", () => $.sub(duration)),
      }),
    },
  ]);
});

const loss = rule("loss", ($) => {
  $.take("loses");
  return $.choose<Deed>([
    { ALT: () => ({ kind: "lose", amount: $.sub(amount), stat: $.sub(stat) }) },
    {
      GATE: () => $.sees(2, "NAME"),
      ALT: () => ($.words("next", "action"), { kind: "lose-action" }),
    },
    { ALT: () => ({ kind: "lose-card", card: $.take("NAME") }) },
  ]);
});

export const deed = rule("deed", ($) =>
  $.choose<Deed>([
    { ALT: () => $.sub(gain) },
    { ALT: () => $.sub(loss) },
    { ALT: () => ($.words("regains", "all", "stamina"), { kind: "heal" }) },
    { ALT: () => ($.take("withdraws"), { kind: "withdraw" }) },
    { ALT: () => ($.take("returns"), { kind: "return" }) },
    { ALT: () => ($.words("is", "defeated"), { kind: "defeat" }) },
    { ALT: () => ($.take("joins"), { kind: "join" }) },
    { ALT: () => ($.take("leaves"), { kind: "leave" }) },
  ]),
);
