import { byRules } from "../by-rules.ts";
import { number } from "./formats.ts";
import { actReward } from "./rules.ts";

/** The book's headings, navigation, search and key. */
export const bookWords = {
  contents: "Contents",
  scene: (scene: number): string => `Scene ${number(scene)}`,
  scenes: "Scenes",
  interlude: "Interlude",
  numberedInterlude: (interlude: number): string => `Interlude ${number(interlude)}`,
  interludes: "Interludes",
  version: (title: string, copy: number): string => `${title} (version ${number(copy)})`,
  appendix: "At the back",
  opponent: "Opponent",
  opponents: "Opponents",
  companion: "Companion",
  cards: "Cards",
  none: "This adventure has none.",
  counters: "Counters",
  counterRange: (start: number, max: number, shown: boolean): string =>
    `starts at ${number(start)} and stops at ${number(max)}; ${shown ? "the table sees it" : "keep it secret"}`,
  record: "Narrator’s record",
  recordHint: "Keep this beside the book, out of the players’ sight, and write on it in pencil.",
  variables: "Variables",
  variablesHint: "Tick one value of each. Until you are told to note another, it is the first.",
  marks: "Marks",
  visited: "Scenes visited",
  taken: "Options that can be taken once",
  standingRules: "Standing rules",
  standingRulesHint:
    "Each is played as soon as its condition holds: finish the line that you are at, for every hero whom it concerns, play the rule for the whole party and, if it comes only once, tick it off. Then go on, unless it sends you elsewhere. If several are due, play them in this order. In a combat, they come after the combat’s own.",
  played: "Standing rules played",
  pages: "Nearby pages",
  previous: "Previous",
  next: "Next",
  readOn: "Unless told otherwise, read on:",
  comeBack: "Then go back to where you were.",
  numbersFor: "Numbers for a party of",
  search: "Search",
  searchBook: "Search the book",
  found: "Pages found:",
  key: "How to read this book",
  keyAloud: "Text like this is read aloud.",
  keyNote: "Text like this is for you alone. So are the targets, the outcomes and the odds.",
  keyRule: "Lines like this are rules to carry out. Keep a list of what is marked.",
  keyRecord:
    "Whatever you are told to count, note, mark or tick goes on the narrator’s record, at the end.",
  keyDice:
    "For an amount such as 2d6, roll two six-sided dice and add the pips, once you know whom it is for. If you lack a small die such as a d4, roll a bigger one until it shows no more than that.",
  keyCues:
    "Words in square brackets are never read aloud. If an [if …] holds, read up to its [otherwise:] and skip to its [end]. If not, read only what follows its [otherwise:].",
  keySplit:
    "While the party is split, every rule means only the heroes present. Those away do nothing, and nor do their cards. If the Start player is away, the next hero present stands in. Turning to a scene, or an ending, takes everyone along.",
  keyActs: byRules(
    (rules) =>
      `When play moves on to another act, the unconscious wake with ${actReward(rules, " and")}`,
  ),

  cast: "Cast",
  character: "Character",
  handout: "Handout",
  map: "Map",
  handOver: "Give the players",
  markPlace: (place: string): string => `Mark ${place} on the players’ copy of`,
  atPlace: (place: string): string => `The party is at ${place}. Mark it on the players’ copy of`,
  fog: "Cover the players’ copy with scraps of paper, and uncover each place as it is marked.",
  handoutVersion: (condition: string): string =>
    `Narrator: use this one if ${condition}. Cut off this strip.`,
  handouts: "Handouts and maps",
};
