import { lineIn, type SyntaxOfForms } from "../form.ts";
import {
  choice,
  fixed,
  list,
  node,
  oneOf,
  optional,
  present,
  sequence,
  word,
} from "../notation.ts";
import { clauses } from "../phrases/clauses.ts";
import { condition } from "../phrases/condition.ts";
import { effect } from "../phrases/effect.ts";
import { amount, amountOrId, change } from "../phrases/formula.ts";
import { modifier, target } from "../phrases/roll.ts";
import { combatSkill, dice, heading, name, result, skill, text, title } from "../phrases/terms.ts";
import { anotherHero, group, heroGroup, holding, severalHeroes, who } from "../phrases/who.ts";
import { icon, picture } from "./illustration.ts";

const statement = lineIn("statements", "combat", "conversation");

const inScene = lineIn("statements");

const counter = name("COUNTER");
const flag = name("FLAG");
const question = text("Question");
const secret = present("secret");

/** `difficulty 4`, `prize lamp`, `name "the green safe"` */
const argument = sequence({
  name: name("PARAMETER"),
  value: sequence({
    operand: choice(
      change,
      combatSkill,
      amountOrId("ID"),
      node("words", [{ words: text("Words") }]),
    ),
  }).located(),
});
export type ArgumentSyntax = typeof argument.value;

/** The lines that a scene is made of. Where two fit a line, the earlier wins. */
export const STATEMENTS = [
  statement(
    "challenge",
    [
      { secret },
      "challenge",
      {
        by: optional(oneOf("one", "each", "joint")),
        skills: list(skill, "or"),
        target,
        modifiers: optional(",? with", list(modifier, "and|,")),
      },
    ],
    "challenge",
  ),
  statement("set-to", ["set", { name: name("NAME") }, "to", { value: amountOrId("VALUE-ID") }]),
  statement("draw", [
    "set",
    { variable: name("VARIABLE") },
    "at random",
    { except: optional("except", list(name("NAME"), "or")) },
  ]),
  statement("flag", [{ value: fixed(true, "set"), flag }]),
  statement("flag", [{ value: fixed(false, "clear"), flag }]),
  statement("counter", [{ change: word("add"), amount: amount() }, "to", { counter }]),
  statement("counter", [{ change: word("take"), amount: amount() }, "from", { counter }]),
  statement("if", ["if", { condition }], "statements"),
  statement("else", ["else if", { condition }], "statements"),
  statement("else", ["else", { condition: fixed(null) }], "statements"),
  statement("repeat", ["repeat", { times: amount("3") }, "times"], "statements"),
  statement("repeat-until", ["repeat", { condition: optional("until", condition) }], "statements"),
  statement("for-each", ["for each", { group: heroGroup }], "statements"),
  statement("pick", [{ random: fixed(false, "pick one"), group }], "statements"),
  statement("pick", [{ random: fixed(false, "pick"), group: anotherHero }], "statements"),
  statement("pick", [{ random: fixed(true, "pick a random"), group }], "statements"),
  statement(
    "pick-several",
    ["pick", { least: amount("2"), most: optional("to|-", amount()), group: severalHeroes }],
    "statements",
  ),
  statement("only", ["only heroes", { filter: holding }], "statements"),
  statement("only", [{ filter: fixed(null, "only the hero") }], "statements"),
  statement("choice", [{ secret: fixed(false, "choice"), title: question }], "choice"),
  statement("choice", [{ secret: fixed(true, "narrator choice"), title: question }], "choice"),
  statement(
    "narrator-action",
    ["narrator action", { heading, clauses: clauses("worth").example("worth 1 fate") }],
    "statements",
  ),
  statement("table", [{ secret }, "roll", { dice }], "table"),
  statement("go-to", ["go to", { scene: name("SCENE") }]),
  statement("go-to", [{ scene: fixed(null, "go back") }]),
  statement("play", [
    "play",
    { interlude: name("INTERLUDE"), values: optional("with", list(argument, ",")) },
  ]),
  statement("end-combat", ["end combat"]),
  statement("end", ["end", { result, title }], "statements"),
  statement("end", ["end", { title: text("Title"), result: fixed("neutral") }], "statements"),
  statement("conversation", ["conversation", { heading }], "conversation"),
  statement("shop", ["shop", { title }], "shop"),
  statement("combat", ["combat", { heading }], "combat"),
  statement("fight", ["fight", { amount: amount("2"), opponent: name("OPPONENT") }]),
  lineIn("adventure", "statements", "combat")("party-down", ["on party down"], "statements"),
  statement("hand-over", ["the hero gives", { card: name("CARD") }, "to", { group: anotherHero }]),
  statement("party-gold", [
    "the party",
    { change: choice(fixed("gain", "gains"), fixed("lose", "loses")), amount: amount("20") },
    "gold",
  ]),
  statement("effect", [{ who, effect }]),
  // These come after the effects, since a companion may be called `show` or `icon`.
  statement("show", ["show", { handout: name("HANDOUT") }]),
  statement("reveal", ["reveal", { place: name("PLACE") }]),
  lineIn(
    "statements",
    "combat",
    "conversation",
    "shop",
  )("says", [{ speaker: name("CHARACTER") }, "says"], "speech"),
  inScene("picture", picture),
  inScene("icon", icon),
  inScene("at", ["at", { place: name("PLACE") }]),
];

export type StatementSyntax = SyntaxOfForms<typeof STATEMENTS>;
