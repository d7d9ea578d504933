import { topic } from "../../table/words/catalogue.ts";

/** What the campaign book says in place of the table's words for the menu and for saves. */
export const keepingWords = topic(
  {
    welcome:
      "Fight the battles with any rules you like, and tell this book how each one went. It keeps the rest.",
    newGame: "New campaign",
    yourGames: "Your campaigns",
    allGames: "All campaigns",
    unreadable: "Unreadable campaign",
    export: "Export campaign",
    import: "Import a campaign",
    reallyDelete: "Delete this campaign for good?",
    cover: "Title page",
    keepCopy: "Keep this as a second campaign",
    backToUnsaved: "Back to the unsaved campaign",
    trouble: { conflict: "Another tab has changed this campaign. Nothing has been overwritten." },
    refusal: {
      other: "This file is not a campaign.",
      "other-adventure": "This campaign belongs to another saga.",
      "no-further": "The campaign cannot go further that way.",
    },
    newer: "There is a new version of this saga.",
    crash:
      "The fault is Tableread’s, and your campaign is not lost. Undo the last step, or export the campaign.",
  },
  {
    welcome:
      "Schlagt die Schlachten nach beliebigen Regeln und sagt diesem Buch, wie sie ausgingen. Den Rest übernimmt es.",
    newGame: "Neue Kampagne",
    yourGames: "Deine Kampagnen",
    allGames: "Alle Kampagnen",
    unreadable: "Unlesbare Kampagne",
    export: "Kampagne exportieren",
    import: "Kampagne importieren",
    reallyDelete: "Diese Kampagne endgültig löschen?",
    cover: "Titelseite",
    keepCopy: "Als zweite Kampagne behalten",
    backToUnsaved: "Zurück zur ungespeicherten Kampagne",
    trouble: {
      conflict: "Ein anderer Tab hat diese Kampagne geändert. Nichts wurde überschrieben.",
    },
    refusal: {
      other: "Diese Datei ist keine Kampagne.",
      "other-adventure": "Diese Kampagne gehört zu einer anderen Saga.",
      "no-further": "In diese Richtung geht es nicht weiter.",
    },
    newer: "Es gibt eine neue Version dieser Saga.",
    crash:
      "Der Fehler liegt bei Tableread, und deine Kampagne ist nicht verloren. Geh einen Schritt zurück oder exportiere sie.",
  },
);
