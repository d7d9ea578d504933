import type { Moment } from "../../../ir/card.ts";
import { isCounted } from "../../../ir/rules.ts";
import type { Duration } from "../../../ir/terms.ts";
import { byRules } from "../by-rules.ts";
import { andList, number, orList, plural } from "./formats.ts";
import { narratorFateName, statNames } from "./rules.ts";

/** The pieces from which site/phrasing/ makes sentences about cards and conditions. */
export const phraseWords = {
  number,
  allOf: andList,
  anyOf: orList,
  or: "or",
  if: (condition: string): string => `if ${condition}`,
  not: (what: string): string => `not (${what})`,
  /** Players read these in place of a secret condition and of a secret number. */
  sometimes: "in some situations",
  some: "some",
  quantity: {
    heroes: "heroes",
    conscious: "conscious heroes",
    turn: "turn",
    "narrator-fate": byRules(narratorFateName),
    "party-gold": byRules((rules) => `the party’s ${statNames(rules).gold}`),
    score: "the score",
  },
  /** `heroes`, where the party may be split. */
  heroesPresent: "number of heroes present",
  perHeroPresent: (amount: string): string => `${amount} per hero present`,
  die: (dice: number, sides: number): string => `${dice > 1 ? number(dice) : ""}d${number(sides)}`,
  /** What the narrator fills in while reading, and the marks around words that may be left out. */
  cue: {
    rolled: "the amount just rolled",
    number: (what: string): string => `say the number: ${what}`,
    variable: (name: string): string => `say what is noted for ${name}`,
    if: (condition: string): string => `if ${condition}:`,
    elseIf: (condition: string): string => `otherwise, if ${condition}:`,
    otherwise: "otherwise:",
    end: "end",
  },
  of: (what: string, whose: string): string => `${what} of ${whose}`,
  numberOf: (name: string): string => `number of ${name}`,
  copies: (card: string): string => `the party’s number of ${card}`,
  total: (name: string, whose: "total" | "hero-total"): string =>
    `the ${name} on ${whose === "total" ? "all the heroes’" : "the hero’s"} cards`,
  untitledCounter: (id: string): string => `“${id}”`,
  roundedUp: (division: string): string => `${division}, rounded up`,
  roundedDown: (division: string): string => `${division}, rounded down`,
  min: (a: string, b: string): string => `the lesser of ${a} and ${b}`,
  max: (a: string, b: string): string => `the greater of ${a} and ${b}`,
  compare: {
    "=": (a: string, b: string): string => `${a} is ${b}`,
    "!=": (a: string, b: string): string => `${a} is not ${b}`,
    "<": (a: string, b: string): string => `${a} is below ${b}`,
    "<=": (a: string, b: string): string => `${a} is at most ${b}`,
    ">": (a: string, b: string): string => `${a} is above ${b}`,
    ">=": (a: string, b: string): string => `${a} is at least ${b}`,
  },
  sameValue: (a: string, b: string, holds: boolean): string =>
    `${a} is ${holds ? "" : "not "}the same as ${b}`,
  visited: (scene: string, holds: boolean): string =>
    `${scene} has ${holds ? "" : "not "}been visited`,
  cameFrom: (scene: string, holds: boolean): string =>
    `the heroes ${holds ? "came" : "did not come"} here from ${scene}`,
  turnOver: (turn: string): string => `turn ${turn} is over`,
  flag: (name: string, holds: boolean): string => `“${name}” is ${holds ? "" : "not "}marked`,
  has: (who: string, card: string, holds: boolean): string =>
    `${who} ${holds ? "has" : "does not have"} ${card}`,
  defeated: (who: string, holds: boolean): string => `${who} is ${holds ? "" : "not "}defeated`,
  here: (who: string, holds: boolean): string => `${who} is ${holds ? "" : "not "}with the party`,
  against: (name: string): string => `the opponent is ${name}`,
  sameTarget: "the target is the same as last time",
  heroes: (each: boolean, others: boolean, conscious: boolean): string =>
    `${each ? "each" : "one"} ${others ? "other " : ""}${conscious ? "conscious " : ""}hero`,
  opponents: (each: boolean, name: string | null): string =>
    `${each ? "each" : "one"} ${name ?? "opponent"}`,
  randomHero: (others: boolean, conscious: boolean): string =>
    `a random ${others ? "other " : ""}${conscious ? "conscious " : ""}hero`,
  randomOpponent: (name: string | null): string => `a random ${name ?? "opponent"}`,
  /** `count` may be a range, or empty. */
  severalHeroes: (count: string, others: boolean, conscious: boolean): string =>
    [count, others && "other", conscious && "conscious", count === "1" ? "hero" : "heroes"]
      .filter(Boolean)
      .join(" "),
  range: (least: string, most: string): string => `${least} to ${most}`,
  party: "the party",
  holding: (who: string, card: string, held: boolean): string =>
    `${who} ${held ? "with" : "without"} ${card}`,
  startPlayer: "the Start player",
  /** Puts a subject together with `gains`, `loses` or an `effect`. */
  clause: (who: string, does: string): string => `${who} ${does}`,
  amountOf: (amount: string, what: string): string => `${amount} ${what}`,
  gains: (what: string): string => `gains ${what}`,
  loses: (what: string): string => `loses ${what}`,
  allCopies: (card: string): string => `every copy of ${card}`,
  allItems: "all items",
  gainsUntil: (card: string, until: string): string => `gains ${card} ${until}`,
  gainsFromHero: (card: string): string => `gains ${card} from the hero`,
  effect: {
    heal: byRules((rules) => `regains all ${statNames(rules).stamina}`),
    "lose-action": "loses the next action",
    withdraw: "withdraws",
    return: "returns",
    defeat: "is defeated",
    join: "joins the party",
    leave: "leaves the party",
  },
  until: {
    turn: "until the end of the turn",
    combat: "until the end of the combat",
    scene: "until the end of the scene",
    act: "until the end of the act",
    used: "until it is used",
  } satisfies Record<Duration, string>,
  locked: (condition: string): string => `locked unless ${condition}`,
  partyGold: "Gold from the party",
  price: (amount: string): string => `for ${amount}`,
  times: (times: number): string => ["once", "twice"][times - 1] ?? `${number(times)} times`,
  timesPer: {
    turn: (times: string): string => `${times} per turn`,
    combat: (times: string): string => `${times} per combat`,
    act: (times: string): string => `${times} per act`,
  },
  dice: (amount: string): string => `${amount} ${plural(amount, { one: "die", other: "dice" })}`,
  rolls: { all: "every roll", attack: "attacks", defence: "defence rolls" },
  diceOn: (dice: string, rolls: string, party: boolean): string =>
    `${dice} on ${rolls}${party ? " for the whole party" : ""}`,
  afterShortRoll: (rolls: string | null, party: boolean): string =>
    `After ${party ? "any hero’s" : "a"} short roll${rolls === null ? "" : ` on ${rolls}`}`,
  reroll: byRules(({ roll }): string => (isCounted(roll) ? "roll the misses again" : "roll again")),
  outOfPlay: byRules(
    (rules) =>
      `You are out of play: you count as unconscious, and nothing wakes you. When you lose this card, regain all ${statNames(rules).stamina}`,
  ),
  guard: "Take an attack aimed at another hero",
  specialAttack: (dice: string, area: boolean): string =>
    `Attack ${area ? "every opponent " : ""}with ${dice}`,
  onHit: "On a hit",
  damage: { dealt: "damage dealt", taken: "damage taken" },
  challenge: (skills: string): string => `a challenge in ${skills}`,
  upToNarrator: "the narrator says what happens",
  moment: {
    gained: "When gained",
    lost: "When lost",
    wounded: "When wounded",
    "turn-start": "At the start of each turn",
    "turn-end": "At the end of each turn",
    "act-end": "At the end of each act",
  } satisfies Record<Moment, string>,
  attack: (target: string, skill: string, damage: string): string =>
    `Attack ${target} against ${skill}, Damage ${damage}`,
  orDefend: (skill: string, target: string): string => `or defend with ${skill} ${target}`,
  targets: {
    evenly: "Spreads its attacks evenly",
    "every-hero": "Attacks every hero",
    "start-player": "Attacks the Start player",
    weakest: byRules((rules) => `Attacks the hero with the least ${statNames(rules).stamina}`),
    chosen: "Attacks whom the narrator picks",
    random: "Attacks a random hero",
    nobody: "Attacks nobody",
  },
  means: {
    skill: (skill: string): string => `attacks with ${skill}`,
    special: (card: string): string => `the special attack of ${card}`,
    holder: (card: string): string => `attacks by a hero with ${card}`,
  },
  immuneTo: (means: string): string => `Immune to ${means}.`,
  hurtOnlyBy: (means: string): string => `Hurt only by ${means}.`,
  targetsHolder: (card: string): string => `Attacks heroes with ${card} first`,
  targetsCompanion: (name: string): string => `Attacks ${name}`,
};
