import { topic } from "./catalogue.ts";

/** The pages around the game: the cover, the heroes, the print pages. */
export const siteWords = topic(
  {
    play: "Play",
    screen: "Players’ screen",
    needsScript: "This page needs JavaScript. The book can be read without it:",
  },
  {
    play: "Spielen",
    screen: "Spielerbildschirm",
    needsScript: "Diese Seite braucht JavaScript. Das Buch lässt sich auch ohne lesen:",
  },
);
