import { isCounted, isPool } from "../../../ir/rules.ts";
import { type ByRules, byRules } from "../by-rules.ts";
import { sentences } from "../formats.ts";
import { narratorFateName, statNames } from "./rules.ts";
import type { TipText } from "./tips.ts";

/** The book's rules in brief, for play with no console. One of these replaces the tip of its name. */
export const briefWords = {
  table: [
    "At the table",
    "You narrate. Each player takes a hero’s sheet, and seats count clockwise from your left. The first seat is the Start player. Begin at the first scene.",
  ],
  challenges: byRules(({ roll, push }): TipText => [
    "Challenges",
    sentences(
      "Name the skill, and keep the target and the outcomes to yourself.",
      isCounted(roll) && "A roll succeeds if its successes reach the target.",
      "Then play one outcome: of those that fit, the one with the widest margin.",
      push &&
        "Say if a roll has fallen short before the player decides whether to pay. Attacks and defences are challenges too, and an attack falls short only if it misses.",
    ),
  ]),
  cards: [
    "Cards",
    "Hand a card over when it is gained. Cards of one name count once, and a bonus on a skill also counts in attacks and defences with it. Outside combat, heroes may use a card or hand over an item before any roll or choice, and a scene counts as one turn and one combat. An item is gone when its uses are.",
  ],
  boosts: byRules(({ roll }): TipText => [
    "After a short roll",
    sentences(
      "Each card that helps may be used once in a challenge.",
      isCounted(roll) && "A reroll is of the dice that missed.",
    ),
  ]),
  stats: byRules((rules): TipText => {
    const { stamina } = statNames(rules);
    return [
      "Gains and losses",
      `${stamina} never rises above the sheet’s value, and it never falls below 0. A price must be paid in full.`,
    ];
  }),
  waking: byRules(({ adrenalineBoost }): TipText => [
    "Waking",
    sentences(
      "The unconscious are not attacked, and healing wakes them at once.",
      adrenalineBoost &&
        "In a combat, paying to wake is the hero’s action, and works from the next turn.",
      "In a combat, see whether all are down only at the end of the turn. If the book says what happens then, play that in place of the defeat.",
    ),
  ]),
  turn: [
    "Combat",
    "In each turn the heroes act once each, clockwise from the Start player: they attack, use a card, take a special action or hand over an item. Then allies act, and the opponents attack, kind by kind. Then the next conscious hero becomes the Start player. After each step, see whether the combat has ended. The players may know the opponents’ numbers, but not what ends it.",
  ],
  area: [
    "Attacks on every opponent",
    "Roll once, and set that roll against the Defense of each. It falls short only if it hits nobody.",
  ],
  horde: [
    "Hordes",
    "Each point of damage removes one of a horde, and one attack removes 3 at most. Against any other opponent, spare damage is lost.",
  ],
  defence: [
    "Defence",
    "Opponents never roll. The hero rolls the attack’s skill with its Attack as the target, and takes its damage on a failure. If there is a second defence, the player picks before rolling.",
  ],
  spread: [
    "Who is attacked",
    "Unless their entry says otherwise, deal out the opponents of a kind over the conscious heroes, from the Start player: 10 on 4 heroes gives 3, 3, 2 and 2. Attacks dealt to a hero who then falls are lost.",
  ],
  guard: [
    "Guarding",
    "A guard takes an attack that was aimed at someone else, before the roll, and defends as they would have.",
  ],
  mercy: byRules((rules): TipText => [
    "Mercy",
    sentences(
      "If a combat is too hard, lower the Attack of one kind of opponent by 1 for the rest of it.",
      rules.narratorFate && `Each time costs 1 ${narratorFateName(rules)}, which you may owe.`,
    ),
  ]),
  companions: [
    "Companions",
    "They defend with their own skills, hold no cards, and can be healed as a hero can. While one is away or unconscious, its attackers turn on the heroes.",
  ],
  hardship: byRules((rules): TipText => [
    "Narrator actions",
    sentences(
      "These are hardships that you may add, each once. Take none for a gentle game, and all for a hard one.",
      rules.narratorFate &&
        `On a victory, each point of ${narratorFateName(rules)} earns every hero 5 ${statNames(rules).xp}.`,
    ),
  ]),
  improvised: byRules((rules): TipText => {
    const { stamina, fate } = statNames(rules);
    return [
      "Improvising",
      sentences(
        `For an idea that the book lacks, pick a hero, a skill and a target${isCounted(rules.roll) ? " from 3 (easy) to 5 (hard)" : ""}.`,
        `Success earns ${isPool(rules.roll) ? "2 or 3 dice" : "advantage"} for a later roll.`,
        `Failure may cost ${stamina}${rules.fate ? ` or ${fate}` : ""}.`,
      ),
    ];
  }),
} satisfies Record<string, TipText | ByRules<TipText>>;
