import { byRules } from "../by-rules.ts";
import type { Language } from "../index.ts";
import { moreDice, pushCost, rollRule } from "./dice.ts";
import { andList, counted, number } from "./formats.ts";

export const siteWords: Language["site"] = {
  play: "Spielen",
  screen: "Spielerbildschirm",
  needsScript: "Diese Seite braucht JavaScript. Das Buch lässt sich auch ohne lesen:",
  skip: "Zum Text springen",
  adventures: "Abenteuer",
  anAdventure: "Ein Abenteuer zum Vorlesen",
  tagline: "Abenteuer zum Vorlesen. Ihr braucht Freunde und einen Haufen Würfel.",
  by: (author) => `von ${author}`,
  lasts(min, max, unit) {
    const one = unit === "hours" ? "Stunde" : "Minute";
    const most = counted(max, { one, other: `${one}n` });
    return min === max ? `Etwa ${most}` : `${number(min)} bis ${most}`;
  },
  credits: "Impressum",
  licence: (name) => `Lizenz: ${name}`,
  typefaces: (names) => `Gesetzt aus ${andList(names)}, unter der SIL Open Font License.`,
  licences: "Alle Lizenzen",
  code: "QR-Code",
  codeHint: "Hier geht es zu den Seiten der Helden:",
  playHint: "Du erzählst und musst vorher nichts lesen.",
  offlineReady: "Auch offline nutzbar.",
  forPlayers: "Für die Spieler",
  forNarrator: "Nur für den Erzähler",
  heroes: "Helden",
  heroesHint: "Eine Seite pro Held, ohne Spoiler, für die Handys der Spieler.",
  screenHint: "Folgt dem Spiel in einem zweiten Fenster dieses Browsers, etwa am Fernseher.",
  book: "Das Buch",
  bookHint: "Jede Szene, mit Geheimnissen und Chancen.",
  print: "Drucken",
  printHint: "Zum Drucken auf A4 oder Letter.",
  wholeBook: "Das ganze Buch",
  heroSheets: "Heldenbögen",
  cutOuts: "Karten zum Ausschneiden",
  printAdvice: "Diese Seite passt auf A4 und Letter. Drucke sie in 100 %.",
  skills: "Fertigkeiten",
  cards: "Fähigkeiten und Gegenstände",
  notes: "Notizen",
  dice: byRules((rules) => {
    const { roll, push } = rules;
    if (!push) return rollRule(roll);
    const gain =
      push.dice === "reroll"
        ? "neu würfeln. Der zweite Wurf gilt"
        : `${moreDice(push.dice)} werfen`;
    return `${rollRule(roll)} Reicht es nicht, darfst du einmal pro Probe für ${pushCost(rules, push)} ${gain}.`;
  }),
  startPlayerCard:
    "Du handelst in jeder Kampfrunde zuerst. Gib diese Karte am Ende der Runde im Uhrzeigersinn an den nächsten wachen Helden weiter.",
  theme: "Farben",
  themes: { system: "Automatisch", light: "Hell", dark: "Dunkel" },
  icons: "Symbole von Lorc, Delapouite und anderen auf game-icons.net, unter CC BY 3.0.",
  madeWith: "Erstellt mit Tableread",
};
