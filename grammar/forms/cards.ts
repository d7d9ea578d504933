import { lineIn } from "../form.ts";
import { choice, fixed, list, oneOf, rule, usual } from "../notation.ts";
import { clauses } from "../phrases/clauses.ts";
import { amount, bonus, change } from "../phrases/formula.ts";
import { advantage } from "../phrases/roll.ts";
import { name, skill, title } from "../phrases/terms.ts";

const onCard = lineIn("card");

const scope = rule("SCOPE", () =>
  list(choice(oneOf("all", "attack", "defence"), skill), "or"),
).example("SCOPE");
const offer = clauses("price", "limit", "if");
const help = clauses("party", "price", "limit", "if");
const attackClauses = clauses("damage", "area", "price", "limit", "if");
const dice = usual("dice").map((word) => word !== null);
const side = oneOf("dealt", "taken");
const rating = oneOf("attack", "defense");
const turnOrAct = choice(fixed("turn-end", "turn"), fixed("act-end", "act"));

export const CARD_LINES = [
  onCard("dice", [
    { amount: change.example("+2"), dice },
    "on",
    { scope, clauses: clauses("party", "if") },
  ]),
  onCard("advantage", [{ advantage }, "on", { scope, clauses: clauses("party", "if") }]),
  onCard("hit-damage", ["damage", { amount: amount("d8") }]),
  onCard("damage", [{ amount: change.example("+1") }, "damage", { side, clauses: offer }]),
  onCard("rating", [{ amount: change.example("-1"), rating, clauses: clauses("if") }]),
  onCard("boost", ["boost", { amount: bonus, dice }, "on", { scope, clauses: help }]),
  onCard("reroll", ["reroll on", { scope, clauses: help }]),
  onCard("guard", ["guard", { clauses: offer }]),
  onCard(
    "special-attack",
    ["attack with", { dice: amount("14") }, "dice", { clauses: attackClauses, skill: fixed(null) }],
    "special-attack",
  ),
  onCard(
    "special-attack",
    ["attack with", { skill, clauses: attackClauses, dice: fixed(null) }],
    "special-attack",
  ),
  onCard("card-action", ["action", { title, clauses: offer }], "statements"),
  onCard("counts", ["counts", { amount: amount() }, "as", { total: name("TOTAL") }]),
  onCard("out-of-play", ["out of play"]),
  onCard("card-secret", ["secret"]),
  onCard("hook", ["when|whenever", { moment: oneOf("gained", "lost", "wounded") }], "statements"),
  onCard("hook", [{ moment: fixed("turn-start", "at start of turn") }], "statements"),
  onCard("hook", ["at end of", { moment: turnOrAct }], "statements"),
];
