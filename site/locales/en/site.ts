import { byRules } from "../by-rules.ts";
import { sentences } from "../formats.ts";
import { pushTerms, rollRule } from "./dice.ts";
import { andList, counted, number } from "./formats.ts";

/** The pages around the game: the cover, the heroes, the print pages. */
export const siteWords = {
  play: "Play",
  screen: "Players’ screen",
  needsScript: "This page needs JavaScript. The book can be read without it:",
  skip: "Skip to the text",
  adventures: "Adventures",
  anAdventure: "An adventure to read aloud",
  tagline: "Adventures to read aloud. Bring friends and a heap of dice.",
  by: (author: string): string => `by ${author}`,
  lasts(min: number, max: number, unit: "minutes" | "hours"): string {
    const most = counted(max, { one: unit.slice(0, -1), other: unit });
    return min === max ? `About ${most}` : `${number(min)} to ${most}`;
  },
  credits: "Credits",
  licence: (name: string): string => `Licence: ${name}`,
  typefaces: (names: string[]): string =>
    `Set in ${andList(names)}, under the SIL Open Font License.`,
  licences: "All licences",
  code: "QR code",
  codeHint: "Scan this for the heroes’ pages:",
  playHint: "You narrate, and need to read nothing first.",
  offlineReady: "Ready to use offline.",
  forPlayers: "For the players",
  forNarrator: "For the narrator’s eyes only",
  heroes: "Heroes",
  heroesHint: "A page for each hero, safe for players’ own phones.",
  screenHint: "Follows the game in a second window of this browser, for a TV.",
  book: "The book",
  bookHint: "Every scene, with its secrets and its odds.",
  print: "Print",
  printHint: "To print on A4 or Letter.",
  wholeBook: "The whole book",
  heroSheets: "Hero sheets",
  cutOuts: "Cut-out cards",
  printAdvice: "This page fits A4 and Letter. Print it at 100%.",
  skills: "Skills",
  cards: "Abilities and items",
  notes: "Notes",
  dice: byRules((rules) =>
    sentences(
      rollRule(rules.roll),
      rules.push &&
        `If you fall short, you may ${pushTerms(rules, rules.push)}, once in a challenge.`,
      rules.push?.dice === "reroll" && "The second roll stands.",
    ),
  ),
  startPlayerCard:
    "You act first in each turn of a combat. When the turn is over, pass this card to the next conscious hero clockwise.",
  theme: "Theme",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  icons: "Icons by Lorc, Delapouite and others of game-icons.net, under CC BY 3.0.",
  madeWith: "Made with Tableread",
};
