import { form } from "../form.ts";
import { clauses } from "../phrases/clauses.ts";
import { condition } from "../phrases/condition.ts";
import { edge, heading, range } from "../phrases/terms.ts";

const opens = "statements";
const optionClauses = clauses("once", "unwise", "price", "if");
const onlyIf = clauses("if");
const sellClauses = clauses("price", "if");
const trainClauses = clauses("price", "upTo", "if");
const actionClauses = clauses("price", "limit", "untilSuccess", "fromTurn", "if");

/** The lines that stand directly under a challenge, choice, table, conversation, shop or combat. */
export const PARTS = [
  form({ usage: "success", in: ["challenge", "defence"], opens }, ($) => ({
    kind: "outcome",
    success: true,
    margin: $.after("by", () => $.number()),
  })),
  form({ usage: "failure", in: ["challenge", "defence"], opens }, ($) => ({
    kind: "outcome",
    success: false,
    margin: $.after("by", () => $.number()),
  })),
  form({ usage: "best", in: ["challenge"], opens }, () => ({ kind: "best" })),
  form({ usage: "worst", in: ["challenge"], opens }, () => ({ kind: "worst" })),

  form({ usage: 'option "Text"', in: ["choice"], opens }, ($) => ({
    kind: "option",
    title: $.take("TEXT").value,
    clauses: $.sub(optionClauses),
  })),
  form({ usage: "1-3", leads: [["NUMBER"]], in: ["table"], opens }, ($) => ({
    kind: "row",
    range: $.sub(range),
  })),

  form({ usage: 'ask "Question"', in: ["conversation"], opens }, ($) => ({
    kind: "ask",
    title: $.take("TEXT").value,
    clauses: $.sub(onlyIf),
  })),
  form({ usage: "closing", in: ["conversation"], opens }, () => ({ kind: "closing" })),

  form({ usage: "sell CARD for 30 gold", in: ["shop"] }, ($) => ({
    kind: "sell",
    card: $.take("NAME"),
    clauses: $.sub(sellClauses),
  })),
  form({ usage: "train for 10 xp up to 15", leads: [["train"]], in: ["shop"] }, ($) => {
    $.take("train");
    return { kind: "train", clauses: $.sub(trainClauses) };
  }),

  form({ usage: 'action ID "Title"', in: ["combat"], opens }, ($) => ({
    kind: "special-action",
    heading: $.sub(heading),
    clauses: $.sub(actionClauses),
  })),
  form({ usage: 'ally ID "Name"', in: ["combat"], opens }, ($) => ({
    kind: "ally",
    heading: $.sub(heading),
  })),
  form({ usage: "at end of turn 2", leads: [["at"]], in: ["combat"], opens }, ($) => {
    $.take("at");
    const at = $.sub(edge);
    $.words("of", "turn");
    return { kind: "event", at, turn: $.optional(() => $.number()) };
  }),
  form({ usage: "when CONDITION", in: ["combat"], opens }, ($) => ({
    kind: "phase",
    condition: $.sub(condition),
  })),
  form({ usage: "ends when CONDITION", in: ["combat"], opens }, ($) => ({
    kind: "ending",
    condition: $.sub(condition),
  })),
];
