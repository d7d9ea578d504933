import { type BlockKind, form, startingWith } from "../form.ts";
import { oneOf, rule } from "../parser.ts";
import { clauses } from "../phrases/clauses.ts";
import { amount, change, looseChange } from "../phrases/formula.ts";
import { joined, skill, title } from "../phrases/terms.ts";

const card: BlockKind[] = ["card"];
const opens = "statements";
const signed = startingWith("+", "-");

const broadScope = oneOf("all", "attack", "defence");
const scope = joined(
  rule("scope", ($) =>
    $.choose<ReturnType<typeof broadScope.body> | ReturnType<typeof skill.body>>([
      { ALT: () => $.sub(broadScope) },
      { ALT: () => $.sub(skill) },
    ]),
  ),
  "or",
);
const side = oneOf("dealt", "taken");
const rating = oneOf("attack", "defence");
const moment = oneOf("gained", "lost", "wounded");
const period = oneOf("turn", "act");

const offer = clauses("price", "limit", "if");
const diceClauses = clauses("party", "if");
const attackClauses = clauses("area", "price", "limit", "if");
const onlyIf = clauses("if");

export const CARD_LINES = [
  form({ usage: "+2 dice on SCOPE", leads: signed, in: card }, ($) => {
    const by = $.sub(change);
    $.words("dice", "on");
    return { kind: "dice", amount: by, scope: $.sub(scope), clauses: $.sub(diceClauses) };
  }),
  form({ usage: "+1 damage dealt", leads: signed, in: card }, ($) => {
    const by = $.sub(change);
    $.take("damage");
    return { kind: "damage", amount: by, side: $.sub(side), clauses: $.sub(offer) };
  }),
  form({ usage: "-1 attack", leads: signed, in: card }, ($) => ({
    kind: "rating",
    amount: $.sub(change),
    rating: $.sub(rating),
    clauses: $.sub(onlyIf),
  })),
  form({ usage: "boost +2 dice on SCOPE", in: card }, ($) => {
    const by = $.sub(looseChange);
    $.words("dice", "on");
    return { kind: "boost", amount: by, scope: $.sub(scope), clauses: $.sub(offer) };
  }),
  form({ usage: "reroll on SCOPE", in: card }, ($) => ({
    kind: "reroll",
    scope: $.sub(scope),
    clauses: $.sub(offer),
  })),
  form({ usage: "guard", in: card }, ($) => ({ kind: "guard", clauses: $.sub(offer) })),
  form({ usage: "attack with 14 dice", in: card, opens: "special-attack" }, ($) => {
    const dice = $.sub(amount);
    $.take("dice");
    return { kind: "special-attack", dice, clauses: $.sub(attackClauses) };
  }),
  form({ usage: 'action "Title"', in: card, opens }, ($) => ({
    kind: "card-action",
    title: title($),
    clauses: $.sub(offer),
  })),
  form({ usage: "when gained", leads: [["when"]], in: card, opens }, ($) => {
    $.take("when");
    return { kind: "hook", moment: $.sub(moment) };
  }),
  form({ usage: "at start of turn", in: card, opens }, () => ({
    kind: "hook",
    moment: "turn-start",
  })),
  form({ usage: "at end of turn", leads: [["at", "end", "of"]], in: card, opens }, ($) => {
    $.words("at", "end", "of");
    return { kind: "hook", moment: $.sub(period) === "turn" ? "turn-end" : "act-end" };
  }),
];
