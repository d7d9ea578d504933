import { lineIn } from "../form.ts";
import { fixed, oneOf, optional, present, sequence, usual } from "../notation.ts";
import { clauses } from "../phrases/clauses.ts";
import { condition } from "../phrases/condition.ts";
import { amount } from "../phrases/formula.ts";
import { modifier } from "../phrases/roll.ts";
import { heading, name, text } from "../phrases/terms.ts";

const inChallenge = lineIn("challenge");
const outcome = lineIn("challenge", "defence");
const inConversation = lineIn("conversation");
const inShop = lineIn("shop");
const inCombat = lineIn("combat");

const margin = optional("by", amount());
const rowRange = sequence({ from: amount(), to: optional("to|-", amount()) });
const optionClauses = clauses("once", "unwise", "price", "needs", "if");
const askClauses = clauses("once", "everyTime", "unwise", "price", "needs", "if");
const sellClauses = clauses("price", "once", "if").example("for 30 gold");
const trainClauses = clauses("price", "upTo", "if").example("for 10 xp up to 15");
const actionClauses = clauses(
  "price",
  "limit",
  "untilSuccess",
  "fromTurn",
  "unwise",
  "needs",
  "if",
);

/** The lines that stand directly under a challenge, choice, table, conversation, shop or combat. */
export const PARTS = [
  outcome("outcome", [{ success: fixed(true, "success"), margin }], "statements"),
  outcome("outcome", [{ success: fixed(false, "failure"), margin }], "statements"),
  inChallenge("best", ["best"], "statements"),
  inChallenge("worst", ["worst"], "statements"),
  outcome("named-result", [{ name: name("RESULT") }], "statements"),
  inChallenge("modifier", [{ modifier: modifier.example("+2 dice") }, "if", { condition }]),

  lineIn("choice")(
    "option",
    ["option", { title: text("Text"), clauses: optionClauses }],
    "statements",
  ),
  lineIn("table")("row", [{ range: rowRange.example("1-3"), once: present("once") }], "statements"),

  inConversation("ask", ["ask", { title: text("Question"), clauses: askClauses }], "statements"),
  inConversation("closing", ["closing"], "statements"),

  inShop("sell", ["sell", { card: name("CARD"), clauses: sellClauses }]),
  inShop("train", ["train", { clauses: trainClauses }]),

  inCombat("special-action", ["action", { heading, clauses: actionClauses }], "statements"),
  inCombat("ally", ["ally", { heading: heading.example('ID "Name"') }], "statements"),
  inCombat(
    "event",
    ["at", { at: oneOf("start", "end").example("end") }, "of turn", { turn: usual(amount("2")) }],
    "statements",
  ),
  inCombat("phase", [{ everyTime: fixed(false, "when"), condition }], "statements"),
  lineIn("combat", "conversation")("ending", ["ends when", { condition }], "statements"),
];

/** This is tried after the statements, since a companion may be called `whenever`. */
export const WHENEVER_IN_COMBAT = inCombat(
  "phase",
  [{ everyTime: fixed(true, "whenever"), condition }],
  "statements",
);
