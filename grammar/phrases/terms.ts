import { type LineParser, oneOf, type Rule, rule } from "../parser.ts";
import type { Terminal, Token } from "../token.ts";
import { SKILL_WORDS, STAT_WORDS } from "../words.ts";

type SkillWord = (typeof SKILL_WORDS)[number];

export const stat = oneOf(...STAT_WORDS);
export const mode = oneOf("gentle", "standard", "hardcore");
export const result = oneOf("victory", "defeat");
export const edge = oneOf("start", "end");

/** Every word that a skill can begin with. */
export const SKILL_STARTS: Terminal[] = [...SKILL_WORDS, "close", "ranged"];

const skillWord = oneOf(...SKILL_WORDS);
const reach = oneOf("close", "ranged");

export const skill = rule("skill", ($) =>
  $.choose<SkillWord>([
    { ALT: () => $.sub(skillWord) },
    {
      ALT: () => {
        const close = $.sub(reach) === "close";
        $.take("combat");
        return close ? "close-combat" : "ranged-combat";
      },
    },
  ]),
);

/** One or more of a thing, with a word or a comma between them. */
export function joined<T>(item: Rule<T>, between: Terminal): Rule<T[]> {
  return rule(`${item.name} list`, ($) => {
    const items = [$.sub(item)];
    $.repeat(() => {
      $.take(between);
      items.push($.sub(item));
    });
    return items;
  });
}

export const names = joined(
  rule("name", ($) => $.take("NAME")),
  ",",
);

export function title($: LineParser): string | null {
  return $.maybe("TEXT")?.value ?? null;
}

/** `ID "Title"` */
export const heading: Rule<Heading> = rule("heading", ($) => ({
  name: $.take("NAME"),
  title: title($),
}));

export interface Heading {
  name: Token;
  title: string | null;
}

export interface Range {
  min: number;
  max: number;
}

export const rangeWord = oneOf("to", "-");

/** `3`, `1-3` or `1 to 3` */
export const range = rule("range", ($): Range => {
  const min = $.number();
  const max = $.optional(() => {
    $.sub(rangeWord);
    return $.number();
  });
  return { min, max: max ?? min };
});
