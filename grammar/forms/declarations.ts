import { lineIn } from "../form.ts";
import { choice, fixed, oneOf, optional, sequence, token, usual } from "../notation.ts";
import { clauses, partySizes } from "../phrases/clauses.ts";
import { condition } from "../phrases/condition.ts";
import { amount, change } from "../phrases/formula.ts";
import { heading, name, names, number, quoted, text, title } from "../phrases/terms.ts";

const declaration = lineIn("file");
const inAdventure = lineIn("adventure");
const inHeader = lineIn("adventure", "saga");

const counterClauses = clauses("title", "max", "start").example('"Title" max 5');
const goalClauses = clauses("ending", "each", "heroes", "mode", "policy", "games");

const between = sequence({ min: number(70) }, usual("%"), "to|-", { max: number(95) }, "%");
const bounded = sequence("at", { bound: oneOf("least", "most"), value: number(65) }, "%").map(
  ({ bound, value }) => (bound === "least" ? { min: value, max: 100 } : { min: 0, max: value }),
);

const like = optional("like", name("ID"));

const integer = sequence({ minus: optional("-"), size: number() }).map(({ minus, size }) =>
  minus === null ? size : 0 - size,
);
const numberValue = choice(amount("4"), change)
  .map((operand) => ({ operand }))
  .located();
export type NumberValue = typeof numberValue.value;
const tunable = optional("from", { min: integer }, "to", { max: integer });

export const DECLARATIONS = [
  declaration("adventure", ["adventure", { name: usual(name("ID")), title }], "adventure"),
  declaration("use-standard", [
    "use standard",
    { set: optional(choice(token("DICE", "2d6"), name("SET"))) },
  ]),
  declaration("use", ["use", { path: quoted("file.adv") }]),
  declaration("rules", ["rules", { title }], "rules"),
  declaration("act", ["act", { number: number(), title }]),
  declaration("scene", ["scene", { heading }], "statements"),
  declaration(
    "interlude",
    ["interlude", { heading, parameters: optional("with", names("PARAMETER")) }],
    "statements",
  ),
  declaration("counter-declaration", ["counter", { name: name("ID"), clauses: counterClauses }]),
  declaration(
    "number-declaration",
    ["number", { name: name("ID"), value: numberValue, range: tunable }],
    "number",
  ),
  declaration("variable-declaration", ["variable", { name: name("ID"), like }], "variable"),
  declaration("total", ["total", { heading }]),
  declaration("phrase", ["phrase", { name: name("ID") }], "phrase"),
  declaration("trigger", [{ everyTime: fixed(false, "when"), condition }], "statements"),
  declaration("trigger", [{ everyTime: fixed(true, "whenever"), condition }], "statements"),
  declaration("hero", ["hero", { heading, like }], "hero"),
  declaration("companion", ["companion", { heading, like }], "companion"),
  declaration("ability", ["ability", { heading }], "card"),
  declaration("item", ["item", { heading }], "card"),
  declaration("condition", ["condition", { heading }], "card"),
  declaration("opponent", ["opponent", { heading, like }], "opponent"),
  declaration("playtest", ["playtest", { title: text("Title") }], "playtest"),

  inAdventure("party-sizes", [{ sizes: partySizes }]),
  inHeader("author", ["by", { text: quoted("Name") }]),
  inHeader("language", ["language", { text: quoted("de") }]),
  inAdventure("balance", [
    "balance",
    { percent: between, clauses: goalClauses.example("for 3 to 5 heroes") },
  ]),
  inAdventure("balance", ["balance", { percent: bounded, clauses: goalClauses }]),

  lineIn("number")("size-value", [{ value: numberValue, sizes: partySizes }]),
  lineIn("variable")("variable-value", [{ heading }]),
];
