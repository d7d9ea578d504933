import { stat as stats } from "../../ir/terms.ts";
import {
  choice,
  node,
  oneOf,
  optional,
  rule,
  type Sees,
  sequence,
  token,
  word,
} from "../notation.ts";
import { amount } from "./formula.ts";
import { name, skill, stat } from "./terms.ts";

const duration = choice(word("used"), sequence("end of", oneOf("turn", "combat", "scene", "act")));

const changed = choice(
  stat.example("fate").map((stat) => ({ stat })),
  skill.map((skill) => ({ skill })),
);

/** A name is an amount if what it counts comes next, and otherwise a card. */
const seesAmount = (sees: Sees): boolean =>
  !sees(1, "NAME") ||
  sees(2, ...stats.options, "SKILL", "close-combat", "ranged-combat", "close", "ranged");

const gain = choice(
  node("gain", [{ amount: amount(), changed }]).onlyIf(seesAmount),
  node("gain-card", [{ card: name("CARD"), until: optional("until", duration) }]),
);

/** In `loses all gold`, `all` is a counter. */
const seesAllCopies = (sees: Sees): boolean =>
  sees(1, "all") && sees(2, "NAME") && !sees(2, ...stats.options) && !sees(3, "combat");

const loss = choice(
  node("lose-all", [{ all: token("all"), card: choice(token("items"), name("CARD")) }]).onlyIf(
    seesAllCopies,
  ),
  node("lose", [{ amount: amount(), changed }]).onlyIf(seesAmount),
  node("lose-action", ["next action"]).onlyIf((sees) => sees(2, "NAME")),
  node("lose-card", [{ card: name("CARD") }]),
);

/** What happens to a hero, an opponent or a companion. */
export const effect = rule("EFFECT", () =>
  choice(
    sequence("gains", gain),
    sequence("loses", loss),
    node("heal", ["regains all stamina"]),
    node("withdraw", ["withdraws"]),
    node("return", ["returns"]),
    node("defeat", ["is defeated"]),
    node("join", ["joins"]),
    node("leave", ["leaves"]),
  ),
);
export type EffectSyntax = typeof effect.value;
