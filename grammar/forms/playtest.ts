import { lineIn } from "../form.ts";
import { choice, fixed, list, oneOf, optional, present, sequence, usual } from "../notation.ts";
import { condition } from "../phrases/condition.ts";
import { fact, sheetFact } from "../phrases/fact.ts";
import { amount } from "../phrases/formula.ts";
import {
  mode,
  name,
  names,
  number,
  quoted,
  result,
  skill,
  stat,
  text,
  title,
} from "../phrases/terms.ts";

const step = lineIn("playtest");

const who = name("HERO");
const card = name("CARD");
const scene = name("SCENE");
const now = present("now");
const nth = optional(number());
const line = optional("line", number());
const currency = optional("for", stat);

// An opponent may be called `shown`.
const shown = choice(name("HANDOUT").onlyIf((sees) => !sees(1, "defeated")));

const offer = {
  status: choice(oneOf("offered", "locked", "hidden"), fixed("offered", "unlocked")),
  title: quoted("Title"),
};

/** What an improvised action earns. Advantage is one more throw. */
const granted = choice(sequence(number(2), "dice"), fixed(1, "advantage")).example("2 dice");

/** `of 13 on SKILL`, in either order. */
const pool = usual(
  choice(
    sequence("of", { of: amount("13"), skill: usual("on", skill) }),
    sequence("on", { skill, of: optional("of", amount()) }),
  ),
);

const target = usual({ name: name("OPPONENT"), number: usual(number(2)) }).onlyIf(
  (sees) => !sees(1, "with"),
);
const means = choice(
  sequence({ skill, card: fixed(null), line: fixed(null) }).onlyIf(
    (sees) => sees(1, "close-combat", "ranged-combat") || sees(2, "combat"),
  ),
  sequence({ skill: fixed(null), card, line }),
);

/** The lines under an adventure's `playtest`. Where two fit a line, the earlier wins. */
export const PLAYTEST_LINES = [
  step("step-party", ["party", { names: names("HERO") }]),
  step("step-mode", ["mode", { mode: mode.example("hardcore") }]),
  step("step-start", ["start at", { scene }]),
  step("step-given", ["given", { fact }]),
  step("step-pick", ["pick", { name: name("NAME"), number: nth }]),
  step("step-pick-several", ["pick", { first: who }, ",", { rest: list(who, ",") }]),

  step("expect-scene", ["expect scene", { scene }]),
  step("expect-start-player", ["expect start player", { who }]),
  step("expect-read", ["expect read", { words: text("some words"), denied: fixed(false) }]),
  step("expect-read", ["expect not read", { words: text("some words"), denied: fixed(true) }]),
  step("expect-offer", ["expect", { ...offer, denied: fixed(false) }]),
  step("expect-offer", ["expect not", { ...offer, denied: fixed(true) }]),
  step("expect-shown", ["expect shown", { name: shown, denied: fixed(false) }]),
  step("expect-shown", ["expect not shown", { name: shown, denied: fixed(true) }]),
  step("expect-stuck", ["expect stuck"]),
  step("expect-ending", ["expect", { result, title }]),
  step("expect-ending", ["expect ending", { title: text("Title"), result: fixed(null) }]),
  step("expect-sheet", ["expect", { fact: sheetFact.example("HERO stamina 3") }]),
  step("expect-condition", ["expect", { condition }]),

  step("step-roll", [{ who }, "rolls", { successes: amount("4"), pool }]),
  step("step-push", [{ who }, "pushes", { successes: amount() }]),
  step("step-use", [
    { who },
    "uses",
    { card, title: title.example(""), line, rolling: usual("rolling", number()), now },
  ]),
  step("step-attack", [{ who }, "attacks", { target, means: usual("with", means) }]),
  step("step-do", [{ who }, "does", { action: name("ACTION") }]),
  step("step-revive", [{ who }, "revives", { now }]),
  step("step-wait", [{ who }, "waits"]),
  step("step-give", [{ who }, "gives", { card }, "to", { to: who, now }]),
  step("step-buy", [{ who }, "buys", { card, currency }]),
  step("step-train", [{ who }, "trains", { skill, currency }]),
  step("step-improvise", [{ who }, "improvises", { skill, target: amount("[4]"), now }]),
  step("step-add-dice", [{ who }, "adds", { dice: granted }]),
  step("step-join", [{ who }, "joins", { seat: usual("at seat", number(2)), now }]),
  step("step-leave", [{ who }, "leaves", { now }]),

  step("step-choose", ["choose", { title: text("Text"), nth }]),
  step("step-ask", ["ask", { title: text("Question"), nth }]),
  step("step-die", ["die", { value: number(5) }]),
  step("step-draw", ["draw", { value: name("VALUE-ID") }]),
  step("step-pass", ["pass"]),
  step("step-mercy", ["mercy", { opponent: name("OPPONENT"), now }]),
  step("step-take", ["narrator takes", { action: name("ID") }]),
  step("step-grant", ["narrator grants", { dice: granted }]),
  step("step-charge", ["narrator charges", { amount: number(), stat: oneOf("stamina", "fate") }]),
  step("step-set", ["narrator sets", { fact, now }]),
  step("step-jump", ["narrator jumps to", { scene, now }]),
];
