import { type BlockKind, type Form, form, startingWith } from "../form.ts";
import { AS_A_NAME, oneOf, type Rule, rule } from "../parser.ts";
import { clauses } from "../phrases/clauses.ts";
import { amount, type Operand } from "../phrases/formula.ts";
import { joined, skill, SKILL_STARTS } from "../phrases/terms.ts";
import type { Terminal, Token } from "../token.ts";

type SkillName = ReturnType<typeof skill.body>;

export type Aim =
  | { kind: "evenly" | "every-hero" | "start-player" | "weakest" | "chosen" | "nobody" }
  | { kind: "holder" | "companion"; name: Token };

type Bare =
  | { kind: "number"; name: "stamina" | "fate" | "gold" | "xp" | "skills" | "ap"; value: number }
  | { kind: "number"; name: SkillName; value: number }
  | { kind: "amount"; name: "stamina" | "defence"; value: Operand }
  | { kind: "card"; name: "has"; card: Token }
  | { kind: "aim"; name: "targets"; aim: Aim }
  | { kind: "horde"; name: "horde" };

/** A short line under `hero`, `companion` or `opponent`. Several may share a line. */
export type Trait = Bare & { first: Token; last: Token };

function numbered(name: Rule<Extract<Bare, { kind: "number" }>["name"]>): Rule<Bare> {
  return rule("number trait", ($) => ({ kind: "number", name: $.sub(name), value: $.number() }));
}

function reckoned(name: Rule<"stamina" | "defence">): Rule<Bare> {
  return rule("amount trait", ($) => ({ kind: "amount", name: $.sub(name), value: $.sub(amount) }));
}

const skillTrait = numbered(skill);
const has = rule("has", ($): Bare => ({ kind: "card", name: $.word("has"), card: $.take("NAME") }));
const horde = rule("horde", ($): Bare => ({ kind: "horde", name: $.word("horde") }));
const plainAim = oneOf("evenly", "weakest", "chosen", "nobody");

const targets = rule("targets", ($): Bare => {
  const name = $.word("targets");
  const aim = $.choose<Aim>([
    { ALT: () => ({ kind: $.sub(plainAim) }) },
    { ALT: () => ($.words("start", "player"), { kind: "start-player" }) },
    {
      // Alone, `every` is a companion's name. Completion puts a stray sign where the cursor is.
      GATE: () => $.sees(2, "hero", "STRAY"),
      ALT: () => ($.words("every", "hero"), { kind: "every-hero" }),
    },
    { ALT: () => ($.words("hero", "with"), { kind: "holder", name: $.take("NAME") }) },
    { ...AS_A_NAME, ALT: () => ({ kind: "companion", name: $.take("NAME") }) },
  ]);
  return { kind: "aim", name, aim };
});

function traits(
  block: BlockKind,
  usage: string,
  starts: Terminal[],
  kinds: Rule<Bare>[],
): Form<{ kind: "traits"; traits: Trait[] }> {
  const trait = rule(`${block} trait`, ($): Trait => {
    const first = $.peek(1);
    return {
      ...$.choose(kinds.map((kind) => ({ ALT: () => $.sub(kind) }))),
      first,
      last: $.peek(0),
    };
  });
  const list = joined(trait, ",");
  return form({ usage, leads: startingWith(...starts), in: [block] }, ($) => ({
    kind: "traits",
    traits: $.sub(list),
  }));
}

const HERO_NUMBERS = ["stamina", "fate", "gold", "xp", "skills"] as const;
const attackClauses = clauses("damage", "title");

export const CAST_LINES = [
  traits(
    "hero",
    "stamina 5, fate 5, skills 10, strength 13, has CARD",
    [...HERO_NUMBERS, "has", ...SKILL_STARTS],
    [numbered(oneOf(...HERO_NUMBERS)), skillTrait, has],
  ),
  traits(
    "companion",
    "stamina 5, skills 8, reflexes 10",
    ["stamina", "skills", ...SKILL_STARTS],
    [reckoned(oneOf("stamina")), numbered(oneOf("skills")), skillTrait],
  ),
  traits(
    "opponent",
    "defense 3, stamina 5, targets evenly, has CARD",
    ["defence", "stamina", "targets", "horde", "has", "ap"],
    [reckoned(oneOf("stamina", "defence")), numbered(oneOf("ap")), targets, horde, has],
  ),
  form({ usage: 'attack 4 vs SKILL, damage 2 "Name"', in: ["opponent"], opens: "attack" }, ($) => {
    const target = $.sub(amount);
    $.take("vs");
    return { kind: "attack", target, skill: $.sub(skill), clauses: $.sub(attackClauses) };
  }),
  form({ usage: "or defend with SKILL [3]", in: ["attack"], opens: "defence" }, ($) => ({
    kind: "defence",
    skill: $.sub(skill),
    target: $.sub(amount),
  })),
  form({ usage: "on hit", in: ["attack", "special-attack"], opens: "statements" }, () => ({
    kind: "on-hit",
  })),
];
