import { type BlockKind, type Form, form } from "../form.ts";
import { type LineParser, oneOf } from "../parser.ts";
import { condition } from "../phrases/condition.ts";
import { fact, sheetFact } from "../phrases/fact.ts";
import { amount } from "../phrases/formula.ts";
import { mode, names, result, skill, stat, title } from "../phrases/terms.ts";
import type { Token } from "../token.ts";
import type { Keyword } from "../words.ts";

const playtest: BlockKind[] = ["playtest"];
const toll = oneOf("stamina", "fate");

function step<const T extends { kind: string }>(
  usage: string,
  body: ($: LineParser) => T,
): Form<T> {
  return form({ usage, in: playtest }, body);
}

/** A step that begins with a hero's name. */
function move<const T extends { kind: string }>(
  verb: Keyword,
  rest: string,
  body: ($: LineParser, who: Token) => T,
): Form<T> {
  const usage = `HERO ${verb} ${rest}`.trim();
  return form({ usage, leads: [["NAME", verb]], in: playtest }, ($) => {
    const who = $.take("NAME");
    $.take(verb);
    return body($, who);
  });
}

const now = ($: LineParser): boolean => $.maybe("now") !== null;
const count = ($: LineParser): number | null => $.optional(() => $.number());
const cardLine = ($: LineParser): number | null => $.after("line", () => $.number());

export const STEPS = [
  step("party HERO, HERO", ($) => ({ kind: "step-party", names: $.sub(names) })),
  form({ usage: "mode hardcore", leads: [["mode"]], in: playtest }, ($) => {
    $.take("mode");
    return { kind: "step-mode", mode: $.sub(mode) };
  }),
  step("start at SCENE", ($) => ({ kind: "step-start", name: $.take("NAME") })),
  step("given HERO stamina 1", ($) => ({ kind: "step-given", fact: $.sub(fact) })),
  step("pick NAME", ($) => ({ kind: "step-pick", name: $.take("NAME"), number: count($) })),

  step("expect scene SCENE", ($) => ({ kind: "expect-scene", name: $.take("NAME") })),
  step("expect start player HERO", ($) => ({ kind: "expect-start-player", who: $.take("NAME") })),
  step('expect read "some words"', ($) => ({ kind: "expect-read", words: $.take("TEXT").value })),
  step("expect stuck", () => ({ kind: "expect-stuck" })),
  form(
    {
      usage: 'expect victory "Title"',
      leads: [
        ["expect", "victory"],
        ["expect", "defeat"],
      ],
      in: playtest,
    },
    ($) => {
      $.take("expect");
      return { kind: "expect-ending", result: $.sub(result), title: title($) };
    },
  ),
  form(
    {
      usage: "expect HERO stamina 3",
      leads: [
        ["expect", "NAME", "NAME"],
        ["expect", "NAME", "NUMBER"],
      ],
      in: playtest,
    },
    ($) => ($.take("expect"), { kind: "expect-sheet", fact: $.sub(sheetFact) }),
  ),
  step("expect CONDITION", ($) => ({ kind: "expect-condition", condition: $.sub(condition) })),

  move("rolls", "4 of 13 on SKILL", ($, who) => {
    const successes = $.number();
    const on = $.optional(
      () => ($.take("on"), $.sub(skill)),
      () => $.sees(3, "of") || $.sees(4, "of"),
    );
    const of = $.after("of", () => $.number());
    const last = $.optional(
      () => ($.take("on"), $.sub(skill)),
      () => on === null,
      1,
    );
    return { kind: "step-roll", who, successes, of, skill: on ?? last };
  }),
  move("pushes", "1", ($, who) => ({ kind: "step-push", who, successes: $.number() })),
  move("uses", "CARD rolling 1", ($, who) => ({
    kind: "step-use",
    who,
    card: $.take("NAME"),
    title: title($),
    line: cardLine($),
    rolling: $.after("rolling", () => $.number()),
    now: now($),
  })),
  move("attacks", "OPPONENT 2 with SKILL", ($, who) => ({
    kind: "step-attack",
    who,
    target: $.optional(
      () => ({ name: $.take("NAME"), number: $.maybe("NUMBER") }),
      () => !$.sees(1, "with"),
    ),
    means: $.after("with", () =>
      $.choose<{ skill: ReturnType<typeof skill.body> } | { card: Token; line: number | null }>([
        {
          GATE: () => $.sees(1, "close-combat", "ranged-combat") || $.sees(2, "combat"),
          ALT: () => ({ skill: $.sub(skill) }),
        },
        { ALT: () => ({ card: $.take("NAME"), line: cardLine($) }) },
      ]),
    ),
  })),
  move("does", "ACTION", ($, who) => ({ kind: "step-do", who, action: $.take("NAME") })),
  move("revives", "", ($, who) => ({ kind: "step-revive", who, now: now($) })),
  move("waits", "", (_, who) => ({ kind: "step-wait", who })),
  move("gives", "CARD to HERO", ($, who) => {
    const card = $.take("NAME");
    $.take("to");
    return { kind: "step-give", who, card, to: $.take("NAME"), now: now($) };
  }),
  move("buys", "CARD", ($, who) => ({
    kind: "step-buy",
    who,
    card: $.take("NAME"),
    currency: $.after("for", () => $.sub(stat)),
  })),
  move("trains", "SKILL", ($, who) => ({
    kind: "step-train",
    who,
    skill: $.sub(skill),
    currency: $.after("for", () => $.sub(stat)),
  })),
  move("improvises", "SKILL [4]", ($, who) => ({
    kind: "step-improvise",
    who,
    skill: $.sub(skill),
    target: $.sub(amount),
    now: now($),
  })),
  move("adds", "2 dice", ($, who) => {
    const dice = $.number();
    $.take("dice");
    return { kind: "step-add-dice", who, dice };
  }),
  move("joins", "at seat 2", ($, who) => ({
    kind: "step-join",
    who,
    seat: $.after("at", () => ($.take("seat"), $.number())),
    now: now($),
  })),
  move("leaves", "", ($, who) => ({ kind: "step-leave", who, now: now($) })),

  step('choose "Text"', ($) => ({
    kind: "step-choose",
    title: $.take("TEXT").value,
    nth: count($),
  })),
  step('ask "Question"', ($) => ({ kind: "step-ask", title: $.take("TEXT").value, nth: count($) })),
  form({ usage: "die 5", leads: [["dice"]], in: playtest }, ($) => {
    $.take("dice");
    return { kind: "step-die", value: $.number() };
  }),
  step("pass", () => ({ kind: "step-pass" })),
  step("mercy OPPONENT", ($) => ({ kind: "step-mercy", name: $.take("NAME"), now: now($) })),
  step("narrator takes ID", ($) => ({ kind: "step-take", name: $.take("NAME") })),
  step("narrator grants 2 dice", ($) => {
    const dice = $.number();
    $.take("dice");
    return { kind: "step-grant", dice };
  }),
  step("narrator charges 1 stamina", ($) => ({
    kind: "step-charge",
    amount: $.number(),
    stat: $.sub(toll),
  })),
  step("narrator sets HERO stamina 1", ($) => ({
    kind: "step-set",
    fact: $.sub(fact),
    now: now($),
  })),
  step("narrator jumps to SCENE", ($) => ({
    kind: "step-jump",
    name: $.take("NAME"),
    now: now($),
  })),
];
