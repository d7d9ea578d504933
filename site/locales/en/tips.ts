import { isCounted, isPool } from "../../../ir/rules.ts";
import { type ByRules, byRules } from "../by-rules.ts";
import { sentences } from "../formats.ts";
import { pushTerms, rollRule, successRule } from "./dice.ts";
import { actReward, narratorFateName, statNames } from "./rules.ts";

/** Null for a rule that is off. */
export type TipText = [title: string, text: string] | null;

/** The rules in brief. The console shows each one at the first step at which it matters. */
export const tipWords = {
  text: ["Text", "Read the large text aloud. Blue boxes with a lock are for you alone."],
  roll: byRules(({ roll }): TipText => {
    if (roll.kind === "counted")
      return ["Rolling", `${successRule(roll)} Tap how many. Name the skill, never the target.`];
    const entry = isPool(roll)
      ? "the die that counts"
      : "what the dice show, and the console does the sum";
    return ["Rolling", `${rollRule(roll)} Tap ${entry}.`];
  }),
  results: byRules(({ results }): TipText =>
    results.length > 0
      ? ["Results", "A challenge has the furthest result that its roll reaches."]
      : null,
  ),
  advantage: byRules(({ roll }): TipText =>
    isPool(roll)
      ? null
      : [
          "Advantage",
          "Roll twice, and only the better roll counts; with disadvantage, the worse. They do not pile up, and one of each cancels out.",
        ],
  ),
  one: ["One hero", "The group picks who rolls, and the result stands for all."],
  each: ["Each hero", "Everyone rolls for a result of their own, in any order."],
  joint: byRules(({ roll }): TipText => [
    "Joint challenge",
    `Everyone rolls, and ${isCounted(roll) ? "the successes are added up" : "the best score counts"}.`,
  ]),
  push: byRules((rules): TipText => {
    const { push, roll } = rules;
    if (!push) return null;
    const added = isCounted(roll) ? "new successes" : "highest new die";
    const entry = push.dice === "reroll" ? "second roll, which stands" : added;
    return [
      "Pushing",
      `A hero who falls short may ${pushTerms(rules, push)}, once. Say the advice, then tap the ${entry}.`,
    ];
  }),
  turn: [
    "Combat",
    "Each hero acts once, from the Start player (the flag). Then the opponents attack, and the flag moves on.",
  ],
  attack: byRules(({ roll, damage }): TipText => {
    if (damage === null)
      return ["Attacks", "Successes divided by Defense, rounded down, are the damage."];
    const hits =
      roll.kind === "under"
        ? "at the skill less the Defense, or under"
        : "if it reaches the Defense";
    return [
      "Attacks",
      `An attack hits ${hits}. The damage is that of the special attack, or else of the card gained last, or else the hero’s own.`,
    ];
  }),
  horde: ["Hordes", "Each point of damage removes one of them, 3 at most."],
  special: [
    "Special actions",
    "Tell the players the title and the skill. It takes the hero’s action.",
  ],
  defence: ["Defence", "The hero rolls against the attack, and takes its damage on a failure."],
  mercy: byRules((rules): TipText => [
    "Mercy",
    `Too hard? On the combat board, ${rules.narratorFate ? `1 ${narratorFateName(rules)}` : "mercy"} lowers an opponent’s Attack by 1.`,
  ]),
  unconscious: byRules((rules): TipText => {
    const { stamina, fate } = statNames(rules);
    const boost = rules.adrenalineBoost ? `, or pays 1 ${fate} for 1 ${stamina}` : "";
    return [
      "Unconscious",
      `A hero at 0 ${stamina} does nothing until healed${boost}. If all are down, the adventure is lost.`,
    ];
  }),
  act: byRules((rules): TipText => [
    "End of an act",
    `The unconscious wake with ${actReward(rules, ", and")}`,
  ]),
  hardship: byRules((rules): TipText => [
    "Narrator actions",
    sentences(
      "A hardship that you may add.",
      rules.narratorFate &&
        `On a victory, each point of ${narratorFateName(rules)} earns every hero 5 ${statNames(rules).xp}.`,
    ),
  ]),
  conversation: [
    "Conversations",
    "Play the role. When the players ask something like a question here, tap it.",
  ],
  moves: [
    "Actions",
    "Before a roll or a choice, heroes may heal, hand over items or try an idea of their own.",
  ],
  improvised: byRules((rules): TipText => {
    const { stamina, fate } = statNames(rules);
    const reward = isPool(rules.roll) ? "2 or 3 dice" : "advantage";
    return [
      "Improvising",
      `Success earns ${reward} for a later roll. Failure may cost ${stamina}${rules.fate ? ` or ${fate}` : ""}.`,
    ];
  }),
  amount: [
    "Dice for an amount",
    "Anyone may roll. Tap the total of the dice alone. If you lack them, the die beside the keys rolls them.",
  ],
  several: ["Picking heroes", "The players decide. Tap each hero whom they name, and go on."],
  drawn: [
    "Secret rolls and draws",
    "The console has rolled or drawn for you. Say nothing of the blue lines: the text tells the players what they learn.",
  ],
  locked: [
    "Locks",
    "The players may know of what is locked, but cannot take it yet. Keep the blue condition to yourself.",
  ],
  away: [
    "Away",
    "The party has split. Heroes who are away do nothing, and nothing happens to them, until they are back.",
  ],
  immune: [
    "Immunity",
    "An attack marked “No effect” can be made, and does nothing. Let the players find that out.",
  ],
} satisfies Record<string, TipText | ByRules<TipText>>;

export type Tip = keyof typeof tipWords;
