import { isCounted, isPool, type Rules } from "../../../ir/rules.ts";
import { byRules } from "../by-rules.ts";
import { number } from "./formats.ts";
import { narratorFateName, statNames } from "./rules.ts";

const bestHero = ({ roll }: Rules): string =>
  `the hero with the ${isPool(roll) ? "most dice" : "best chance"}`;

/** Each kind of statement, as the book prints it. */
export const statementWords = {
  aloud: "Read aloud:",
  note: "Note",
  mark: (flag: string, on: boolean): string =>
    on ? `Mark “${flag}”.` : `Rub out the mark “${flag}”.`,
  counter: {
    add: (amount: string, name: string): string => `Add ${amount} to ${name}.`,
    take: (amount: string, name: string): string => `Take ${amount} from ${name}.`,
    set: (amount: string, name: string): string => `Set ${name} to ${amount}.`,
  },
  if: (condition: string): string => `If ${condition}`,
  elseIf: (condition: string): string => `Otherwise, if ${condition}`,
  otherwise: "Otherwise",
  forEach: (who: string): string => `In seat order, for ${who}`,
  pick: (who: string): string => `The group picks ${who}`,
  pickRandom: (who: string): string => `Draw ${who}`,
  pickSeveral: (who: string): string => `The group picks ${who}. In seat order, for each`,
  tooFew: "If there are too few, it takes them all.",
  howToDraw: "To draw, roll a die for each: the highest is it, and those who tie roll again.",
  drawTargets: "Draw a conscious hero for each attacker.",
  oneRoll: "One roll serves for all.",
  oneStaminaRoll: byRules(
    (rules) => `Roll ${statNames(rules).stamina} once for all who come in together.`,
  ),
  partyGold: {
    gain: "Share it evenly. Odd coins go clockwise from the Start player.",
    lose: "Take a coin at a time from whoever has most, the earlier seat first.",
  },
  setVariable: (name: string, value: string): string => `Note that ${name} is ${value}.`,
  drawVariable: (name: string, dice: number): string =>
    `Draw ${name} in secret, and note it. ` +
    (dice === 1
      ? "Roll a die:"
      : `Roll ${number(dice)} dice one after another, and read them as the digits of a number:`),
  rollAgain: "Roll again",
  unlessDrawn: (value: string, condition: string): string =>
    `${value} (roll again if ${condition})`,
  inSecret: (roll: string): string => `${roll} in secret`,
  withHeroes: (range: string, last: number): string => `${range} ${last === 1 ? "hero" : "heroes"}`,
  present: (range: string): string => `${range} present`,
  leaveScene: "When you leave this scene, tick it as visited.",
  tickScene: "Tick this scene as visited.",
  roll: (dice: number, sides: number): string =>
    `Roll ${dice > 1 ? number(dice) : "a "}d${number(sides)}`,
  rowOnce: "once",
  rowsOnce:
    "Cross out a row that says “once” when it comes up, and from then on roll again on it. If only one row is left, take it without rolling. If none is, go on.",
  repeat: (times: string): string => (times === "1" ? "Do this once" : `Do this ${times} times`),
  repeatUntil: (condition: string): string => `Until ${condition}, do this again and again`,
  repeatAlways: "Do this again and again, until it sends you elsewhere",
  goTo: "Turn to",
  goBack: "Turn back to the scene that the heroes came from.",
  play: "Play this interlude, then come back:",
  ending: "The end",
  neutralEnding: "Neither victory nor defeat",
  endCombat: "The combat is over.",
  fight: "Into the fight:",
  partyDown: "If the whole party is down",
  presentDown: "If all the heroes present are down",

  split: "The party splits",
  only: (who: string): string => `Only ${who}`,
  onlyRule:
    "They are the party in this box, and the rest are away. Skip it if none of them is conscious.",
  onlyEnds:
    "If all of them are down and nothing in the box wakes them, end any combat and leave the box.",
  rejoin: "Those who were sent away here are back.",

  atAnyTime: "At any time, once",
  atAnyTimeAgain: "At any time, again and again",
  standingRule: (rule: number): string => `Standing rule ${number(rule)}`,
  watchAll: "See whether any of these is due:",
  watch: (condition: string): string => `The first time that ${condition}, play`,
  watchEveryTime: (condition: string): string =>
    `Each time it becomes true that ${condition}, play`,

  challenge: "Challenge",
  secretChallenge: "Secret challenge",
  rollers: {
    hero: "One hero rolls: whoever is acting, or else the group’s pick.",
    one: "The group picks one hero to roll.",
    each: "Each conscious hero rolls, and takes their own result.",
    joint: byRules(
      ({ roll }) =>
        `Every conscious hero rolls, and ${isCounted(roll) ? "the successes are added" : "the best score counts"}.`,
    ),
  },
  secretRollers: {
    hero: byRules(
      (rules) => `Roll out of sight for whoever is acting, or else for ${bestHero(rules)}.`,
    ),
    one: byRules((rules) => `Roll out of sight for ${bestHero(rules)}.`),
    each: "Roll out of sight for each conscious hero, who takes their own result.",
    joint: byRules(
      ({ roll }) =>
        `Roll out of sight for every conscious hero, and ${isCounted(roll) ? "add the successes" : "take the best score"}.`,
    ),
  },
  secretRule: byRules(
    ({ push }) =>
      `No ${push ? "push, " : ""}boost or reroll. Say nothing but the text that follows.`,
  ),
  freshDice: "Dice with a fresh sheet",
  target: "Target",
  pool: (dice: string): string => `The roll has ${dice}.`,
  best: byRules(
    ({ roll }) => `Last, the hero with the ${isCounted(roll) ? "most successes" : "best score"}`,
  ),
  worst: byRules(
    ({ roll }) => `Last, the hero with the ${isCounted(roll) ? "fewest successes" : "worst score"}`,
  ),
  odds: "Odds",
  oddsKey: byRules(
    ({ push }) =>
      `The chance of success with a fresh sheet${push ? "; in brackets, with a push" : ""}.`,
  ),
  jointOddsKey: byRules(
    ({ push }) =>
      `The chance of success if every hero rolls as this one does${push ? "; in brackets, if all push" : ""}.`,
  ),
  secretOddsKey: "The chance of success with a fresh sheet.",
  secretJointOddsKey: "The chance of success if every hero rolls as this one does.",
  oddsUnknown: "The odds depend on how play has gone.",
  hero: "Hero",
  anyParty: "Any party",
  partyOf: (size: number): string => `Party of ${number(size)}`,

  choice: "Choice",
  noteInSecret: "Note this, and do not tell the table.",
  secretCard: "Secret condition",
  secretChoice: "Choice: do not read out the options",
  conversation: "Conversation",
  locks: "Name what is locked, but never what would open it. If nothing is open, go on.",
  askedAgain: "If a question is asked again, repeat its text and do nothing else.",
  askedAgainUnless:
    "If a question is asked again, repeat its text and do nothing else, unless it says otherwise.",
  everyTime: "in full, every time that it is asked",
  partyPrice: "A price “from the party” is locked until the heroes have that much between them.",
  noMoreQuestions: (condition: string): string => `Take no more questions once ${condition}`,
  closing: "To close, always",
  narratorAction: "Narrator action, if you wish",
  worth: byRules(
    (rules) =>
      (points: number): string =>
        `Worth ${number(points)} ${narratorFateName(rules)}.`,
  ),
  shop: "Shop",
  train: (upTo: number): string => `One point of any skill, up to ${number(upTo)}`,

  combat: "Combat",
  specialAction: "Special action",
  lockedAction: "While it is locked, say so, but never what would open it.",
  fromTurn: (turn: number): string => `from turn ${number(turn)}`,
  untilSuccess: "until it succeeds",
  ally: (name: string): string => `Each turn, after the heroes: ${name}`,
  event: (at: "start" | "end", turn: number | null): string =>
    `At the ${at} of ${turn === null ? "each turn" : `turn ${number(turn)}`}`,
  phase: (condition: string): string => `The first time that ${condition}`,
  whenever: (condition: string): string => `Each time it becomes true that ${condition}`,
  wheneverHow: "Once you have played this, it is not due again until that has stopped being true.",
  endsWhen: (condition: string): string => `Secret: the combat ends when ${condition}`,
  noEffect: byRules(
    ({ push }) =>
      `An attack that cannot hurt it may be made, but does nothing${push ? " and cannot be pushed" : ""}.`,
  ),
  plainEnd: "The combat ends when no opponent is standing.",
};
