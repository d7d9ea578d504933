// The party is one hero who is in focus, and counts and bounds over them all. Whoever `the hero` is
// gets the focus, so what a block learns of them holds for the rest of it.
import type { Card } from "../../../ir/card.ts";
import type { Companion, Hero } from "../../../ir/cast.ts";
import type { Price } from "../../../ir/formula.ts";
import { type Duration, mode, type Skill } from "../../../ir/terms.ts";
import { activeCombat } from "../../../runtime/game/combat/opponents.ts";
import { MAX_COPIES, MAX_DICE, MAX_VALUE } from "../../../runtime/game/limits.ts";
import { findCompanion, holds, memberAt, skillOf } from "../../../runtime/game/party.ts";
import type { Script } from "../../../runtime/game/script.ts";
import type { Member, State } from "../../../runtime/game/state.ts";
import { lowestSkill } from "../../../runtime/game/stats.ts";
import { sum } from "../../../runtime/odds/sum.ts";
import { hull, type Range, type Variable } from "../symbolic/expression.ts";
import { facesOf } from "./faces.ts";
import { type Facts, type Part, partsOf, rangeOf, readsPartyGold } from "./facts.ts";
import { type Precision, trackedCards } from "./precision.ts";
import { repeatsOf } from "./repeats.ts";
import { BIT, type Declaration, RANK, type Variables } from "./variables.ts";

export type Currency = Price["currency"];
export const MODES = mode.options;

export interface Holding {
  card: Card;
  focus: Variable;
  holders: Variable;
  /** For a card that is no item, this is `holders`. */
  copies: Variable;
  /** The copies that go at each end, and the spent ones. */
  lent: Map<Duration | "spent", Variable>;
  /** A `when` of the margin asks whether every hero has it. */
  isWatched: boolean;
}

/** A number that each hero has: a currency or a skill. */
export interface Purse {
  focus: Variable;
  richest: Variable;
  /** How many heroes have as much as the richest. */
  peers: Variable;
  /** No hero has less. It is kept only for a skill. */
  least: Variable;
  /** A loss takes nobody below this. */
  lowest: number;
  /** It is kept only for gold, and only if `party gold` is read. */
  total: Variable;
}

interface Follower {
  sheet: Companion;
  present: Variable;
  stamina: Variable;
  /** Those that the script changes. */
  skills: Map<Skill, Variable>;
}

export interface Party {
  /** The sheets that a party is drawn from. */
  roster: readonly Hero[];
  /** The least and the most Stamina on those sheets. */
  stamina: Range;
  size: Variable;
  mode: Variable;
  awake: Variable;
  focusAwake: Variable;
  /** The least Stamina of a conscious hero. */
  weakest: Variable;
  totalStamina: Variable;
  /** Whether someone has paid for an adrenaline boost, and has yet to wake. */
  boosted: Variable;
  /** The heroes who can still act in this turn, and the others who have lost their next action. */
  ready: Variable;
  stunned: Variable;
  purses: Record<Currency, Purse>;
  /** The skills that the script changes or reads. */
  skills: Map<Skill, Purse>;
  holdings: Map<Card, Holding>;
  companions: Map<string, Follower>;
}

export const pursesOf = ({ purses, skills }: Party): Purse[] => [
  ...Object.values(purses),
  ...skills.values(),
];

export interface Basis {
  script: Script;
  facts: Facts;
  precision: Precision;
  variables: Variables;
  /** The rank of a flag, counter or card. */
  rankOf: (name: string) => number;
}

/** Copies of a card are counted up to so many more than there can be heroes. */
const SPARE_COPIES = 4;

const heroes = (state: State): Member[] => state.seats.map((who) => memberAt(state, who));
const count = (state: State, test: (hero: Member, who: number) => boolean): number =>
  state.seats.filter((who) => test(memberAt(state, who), who)).length;

export function rangeOver(roster: readonly Hero[], value: (hero: Hero) => number): Range {
  return [Math.min(...roster.map(value)), Math.max(...roster.map(value))];
}

function holdingOf({ script, facts, variables, rankOf }: Basis, card: Card): Holding {
  const { max } = script.adventure.party;
  const declare = (name: string, most: number, observe: Declaration["observe"]): Variable =>
    variables.of(name, card, () => ({
      bounds: [0, most],
      cap: max + SPARE_COPIES,
      rank: rankOf(card.id),
      observe,
    }));
  const copies = (name: string, until?: string): Variable =>
    declare(
      name,
      max * (card.kind === "item" ? MAX_COPIES : 1),
      ({ state }) =>
        heroes(state).flatMap(({ cards }) =>
          cards.filter((held) => held.card === card.id && (until ?? held.until) === held.until),
        ).length,
    );
  const holders = declare("holders", max, ({ state }) =>
    count(state, (hero) => holds(hero, card.id)),
  );
  const durations = [...(facts.heroCards.get(card) ?? [])].filter((until) => until !== null);
  const canBeSpent =
    durations.includes("used") ||
    (card.kind === "item" &&
      card.lines.some((line) => "limit" in line && line.limit?.per === null));
  const ends = [
    ...durations.filter((until) => until !== "used"),
    ...(canBeSpent ? ["spent" as const] : []),
  ];
  return {
    card,
    focus: declare("focus holds", 1, ({ hero }) => +holds(hero, card.id)),
    holders,
    copies: card.kind === "item" ? copies("copies") : holders,
    lent: new Map(ends.map((until) => [until, copies(`lent ${until}`, until)])),
    isWatched: partsOf(script.adventure.triggers?.map(({ condition }) => condition)).some(
      (part) => part.kind === "hero-has" && part.which === "every" && part.card === card.id,
    ),
  };
}

function declarePurse(
  { script, variables }: Basis,
  name: string,
  bounds: Range,
  caps: { each: number; least: number; total: number; floor: number; lowest: number },
  read: (hero: Member) => number,
): Purse {
  const purse = { bounds, cap: caps.each, floor: caps.floor, rank: RANK.party };
  const all = (state: State): number[] => heroes(state).map(read);
  const richest = (state: State): number => Math.max(...all(state));
  return {
    lowest: caps.lowest,
    focus: variables.single(`focus ${name}`, { ...purse, observe: ({ hero }) => read(hero) }),
    richest: variables.single(`most ${name}`, { ...purse, observe: ({ state }) => richest(state) }),
    peers: variables.single(`peers in ${name}`, {
      bounds: [1, caps.each > 0 ? script.adventure.party.max : 1],
      rank: RANK.party,
      is: "lower bound",
      observe: ({ state }) =>
        count(state, (hero) => read(hero) >= Math.min(caps.each, richest(state))),
    }),
    least: variables.single(`least ${name}`, {
      ...purse,
      cap: caps.least,
      is: "lower bound",
      observe: ({ state }) => Math.min(...all(state)),
    }),
    total: variables.single(`total ${name}`, {
      ...purse,
      bounds: [0, Math.max(0, bounds[1])],
      cap: caps.total,
      observe: ({ state }) => Math.min(MAX_VALUE, sum(all(state))),
    }),
  };
}

/** The range that a skill can have if it starts in one, and the values that are worth storing. */
function skillLimits(
  { script, facts, precision }: Basis,
  skill: Skill,
  [least, most]: Range,
): { bounds: Range; cap: number; floor: number } {
  const repeats = repeatsOf(script);
  /** The sum of the changes of one kind: if each is made once, and if as often as it can be. */
  const changes = (kind: "gain-skill" | "lose-skill"): { once: number; ever: number } => {
    const all = facts.statements.flatMap((statement) => {
      const effect = statement.kind === "effect" ? statement.effect : null;
      if (effect?.kind !== kind || effect.skill !== skill) return [];
      const once = Math.max(0, rangeOf(script, effect.amount)[1]);
      return { once, ever: once * (repeats.get(statement) ?? 2 * MAX_DICE) };
    });
    return { once: sum(all.map(({ once }) => once)), ever: sum(all.map(({ ever }) => ever)) };
  };
  const [gains, losses] = [changes("gain-skill"), changes("lose-skill")];
  // A gain may be made again and again, until the skill reaches what the script asks for.
  const asked = facts.parts
    .flatMap((part) => {
      if (part.kind === "challenge") return part.skills.includes(skill) ? [part.target] : [];
      return part.kind === "compare" && partsOf(part).some(({ kind }) => kind === "hero-skill")
        ? [part.left, part.right]
        : [];
    })
    .map((formula) => rangeOf(script, formula)[1])
    .filter((limit) => limit < precision.numbers);
  const scores = facesOf(script.rules.roll).map(({ range }) => range);
  const [worst, best] = scores.reduce(hull);
  const enough =
    Math.max(0, most + gains.once, ...asked.map((limit) => limit - Math.min(0, worst))) + 1;
  // So may a loss, until the best roll falls short.
  const hopeless = Math.min(least - losses.once, ...asked.map((limit) => limit - best)) - 1;
  const lowest = Math.max(least - losses.ever, Math.min(least, lowestSkill(script.rules)));
  return {
    floor: Math.max(hopeless, -precision.numbers),
    bounds: [lowest, Math.min(most + gains.ever, MAX_DICE)],
    cap: precision.resources ? Math.min(enough, precision.numbers) : 0,
  };
}

function skillsOf(basis: Basis, roster: readonly Hero[]): Map<Skill, Purse> {
  const { parts, trainedUpTo } = basis.facts;
  const named = parts.flatMap((part) => {
    const inner = part.kind === "effect" ? part.effect : part;
    return "skill" in inner && (part.kind === "effect" || part.kind === "hero-skill")
      ? inner.skill
      : [];
  });
  return new Map(
    [...new Set(named)].map((skill) => {
      const [least, most] = rangeOver(roster, (hero) => skillOf(hero, skill));
      const trained = Math.max(most, trainedUpTo ?? most);
      const { bounds, cap, floor } = skillLimits(basis, skill, [least, trained]);
      const caps = {
        each: cap,
        least: cap,
        total: 0,
        floor,
        lowest: lowestSkill(basis.script.rules),
      };
      return [skill, declarePurse(basis, skill, bounds, caps, (hero) => skillOf(hero, skill))];
    }),
  );
}

function purseOf(basis: Basis, roster: readonly Hero[], currency: Currency): Purse {
  const { script, facts, precision } = basis;
  const isSum = (part: Part): boolean => readsPartyGold(part) && currency === "gold";
  const isRead = (part: Part): boolean =>
    isSum(part) || (part.kind === "hero-stat" && part.stat === currency);
  const amounts = facts.parts.flatMap((part) => {
    if (part.kind === "compare" && partsOf(part).some(isRead))
      return [part.left, part.right]
        .map((side) => rangeOf(script, side)[1])
        .filter((most) => most < precision.numbers);
    if ("currency" in part)
      return part.currency === currency ? rangeOf(script, part.amount)[1] : [];
    const effect = part.kind === "effect" ? part.effect : null;
    return effect && "stat" in effect && effect.stat === currency
      ? rangeOf(script, effect.amount)[1]
      : [];
  });
  const [, atStart] = rangeOver(roster, (hero) => hero[currency]);
  const enough = amounts.reduce((sum, amount) => sum + Math.max(0, amount), atStart + 1);
  const prices = partsOf(
    facts.statements.map((statement) =>
      statement.kind === "conversation"
        ? statement.asks.map(({ price }) => price)
        : ["choice", "combat", "shop"].includes(statement.kind) && statement,
    ),
  );
  const isAsked =
    facts.parts.some(isRead) ||
    prices.some((part) => "currency" in part && part.currency === currency);
  const cap =
    precision.allPurses || (precision.resources && isAsked)
      ? Math.min(enough, precision.numbers)
      : 0;
  // An act's end gives Fate, and a victory XP.
  const canHaveAny =
    enough > 1 || currency === "xp" || (currency === "fate" && script.adventure.acts.length > 1);
  const total =
    cap > 0 && facts.parts.some(isSum)
      ? Math.min(cap + atStart * script.adventure.party.max, precision.numbers)
      : 0;
  const caps = { each: cap, least: 0, total, floor: 0, lowest: 0 };
  const bounds: Range = [0, canHaveAny ? MAX_VALUE : 0];
  return declarePurse(basis, currency, bounds, caps, (hero) => hero[currency]);
}

export function partyOf(basis: Basis, roster: readonly Hero[]): Party {
  const { script, facts, precision, variables } = basis;
  const { min, max } = script.adventure.party;
  const stamina = rangeOver(roster, (hero) => hero.stamina);
  const declare = (
    name: string,
    bounds: Range,
    observe: Declaration["observe"],
    more?: Partial<Declaration>,
  ): Variable => variables.single(name, { bounds, rank: RANK.party, observe, ...more });
  const inCombat =
    (test: (hero: Member, isWaiting: boolean) => boolean): Declaration["observe"] =>
    ({ state }) => {
      const waiting = activeCombat(state)?.waiting;
      return waiting && count(state, (hero, who) => test(hero, waiting.includes(who)));
    };
  const staminas = (state: State): number[] => heroes(state).map((hero) => hero.stamina);
  const skills = skillsOf(basis, roster);
  const companions = script.adventure.companions.map((sheet) => {
    const member = (state: State): Member => memberAt(state, findCompanion(state, sheet.id));
    const most = Math.max(1, rangeOf(script, sheet.stamina)[1]);
    const present = declare(`${sheet.id} is here`, BIT, ({ state }) => +member(state).present);
    const own = declare(`stamina of ${sheet.id}`, [0, most], ({ state }) => member(state).stamina, {
      cap: precision.numbers,
    });
    const ownSkills = [...skills.keys()].map((skill): [Skill, Variable] => {
      const { bounds, ...stored } = skillLimits(basis, skill, [
        skillOf(sheet, skill),
        skillOf(sheet, skill),
      ]);
      const observe: Declaration["observe"] = ({ state }) => skillOf(member(state), skill);
      return [skill, declare(`${skill} of ${sheet.id}`, bounds, observe, stored)];
    });
    return [sheet.id, { sheet, present, stamina: own, skills: new Map(ownSkills) }] as const;
  });
  return {
    roster,
    stamina,
    size: declare("size", [script.splits ? 1 : min, max], ({ state }) => state.seats.length, {
      rank: RANK.table,
    }),
    mode: declare("mode", [0, MODES.length - 1], ({ state }) => MODES.indexOf(state.mode), {
      rank: RANK.table,
    }),
    awake: declare("awake", [0, max], ({ state }) => count(state, (hero) => hero.stamina > 0)),
    focusAwake: declare("focus awake", BIT, ({ hero }) => +(hero.stamina > 0)),
    ready: declare(
      "ready",
      [0, max],
      inCombat((hero, isWaiting) => isWaiting && hero.stamina > 0 && !hero.stunned),
    ),
    stunned: declare(
      "stunned",
      [0, max],
      inCombat((hero, isWaiting) => !isWaiting && hero.stunned),
    ),
    boosted: declare("boosted", BIT, ({ state }) => +heroes(state).some((hero) => hero.boosted)),
    weakest: declare(
      "weakest",
      [1, Math.min(stamina[0], precision.numbers)],
      ({ state }) => Math.min(...staminas(state).filter(Boolean)),
      { is: "lower bound" },
    ),
    totalStamina: declare(
      "total stamina",
      [0, max * stamina[1]],
      ({ state }) => sum(staminas(state)),
      { cap: precision.resources ? precision.numbers : 0 },
    ),
    purses: {
      fate: purseOf(basis, roster, "fate"),
      gold: purseOf(basis, roster, "gold"),
      xp: purseOf(basis, roster, "xp"),
    },
    skills,
    holdings: new Map(
      [...trackedCards(script, facts, precision)].map((card) => [card, holdingOf(basis, card)]),
    ),
    companions: new Map(companions),
  };
}
