import { type LineParser, oneOf, rule } from "../parser.ts";
import type { Token } from "../token.ts";
import { STAT_WORDS } from "../words.ts";
import { mode, skill, SKILL_STARTS, stat } from "./terms.ts";

type ValueName = ReturnType<typeof stat.body> | ReturnType<typeof skill.body> | "max-stamina";

type Holding =
  { kind: "value"; name: ValueName; value: number } | { kind: "card"; held: boolean; card: Token };

/** `oda stamina 3`, `warden 2 has CARD` */
export interface SheetFact {
  kind: "sheet";
  who: Token;
  number: number | null;
  holding: Holding;
}

/** What follows `given` and `narrator sets`. */
export type Fact =
  | SheetFact
  | { kind: "flag"; name: Token; value: boolean }
  | { kind: "counter"; name: Token; value: number }
  | { kind: "start-player"; who: Token }
  | { kind: "mode"; mode: ReturnType<typeof mode.body> };

const hasWord = oneOf("has", "lacks");

export const sheetFact = rule("sheet fact", ($): SheetFact => ({
  kind: "sheet",
  who: $.take("NAME"),
  number: $.optional(() => $.number()),
  holding: $.choose<Holding>([
    { ALT: () => ({ kind: "value", name: $.sub(stat), value: $.number() }) },
    { ALT: () => ({ kind: "value", name: $.sub(skill), value: $.number() }) },
    {
      ALT: () => {
        $.words("max", "stamina");
        return { kind: "value", name: "max-stamina", value: $.number() };
      },
    },
    { ALT: () => ({ kind: "card", held: $.sub(hasWord) === "has", card: $.take("NAME") }) },
  ]),
}));

function seesSheet($: LineParser): boolean {
  const at = $.sees(2, "NUMBER") ? 3 : 2;
  return (
    $.sees(at, ...STAT_WORDS, ...SKILL_STARTS, "max", "has", "lacks") &&
    $.sees(at + 1, "NAME", "NUMBER")
  );
}

export const fact = rule("fact", ($) =>
  $.choose<Fact>([
    {
      GATE: () => !seesSheet($),
      ALT: () => ($.take("not"), { kind: "flag", value: false, name: $.take("NAME") }),
    },
    {
      GATE: () => $.sees(2, "player"),
      ALT: () => ($.words("start", "player"), { kind: "start-player", who: $.take("NAME") }),
    },
    {
      GATE: () => $.sees(2, "gentle", "standard", "hardcore"),
      ALT: () => ($.take("mode"), { kind: "mode", mode: $.sub(mode) }),
    },
    {
      GATE: () => {
        const at = $.sees(2, "NUMBER") ? 3 : 2;
        return $.sees(at, "NAME") && !$.sees(at, "now");
      },
      ALT: () => $.sub(sheetFact),
    },
    {
      ALT: () => {
        const name = $.take("NAME");
        const value = $.optional(() => $.number());
        return value === null
          ? { kind: "flag", name, value: true }
          : { kind: "counter", name, value };
      },
    },
  ]),
);
