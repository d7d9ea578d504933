import { THEMES } from "../../ir/presentation.ts";
import { lineIn } from "../form.ts";
import { choice, fixed, oneOf } from "../notation.ts";
import { quoted, range } from "../phrases/terms.ts";

const inAdventure = lineIn("adventure");

const unit = choice(fixed("hours", "hours|hour"), fixed("minutes", "minutes|minute"));

/** The lines under `adventure` that say how it looks, and what its front page tells. */
export const PRESENTATION_LINES = [
  inAdventure("cover", ["cover", { path: quoted("art/cover.jpg") }]),
  inAdventure("theme", ["theme", { theme: oneOf(...THEMES).example("storybook") }]),
  inAdventure("colour", ["colour|color", { text: quoted("#7a1f1f") }]),
  inAdventure("style", ["style", { path: quoted("mine.css") }]),
  inAdventure("lasts", ["lasts", { range: range.example("2 to 3"), unit: unit.example("hours") }]),
  inAdventure("licence", ["licence|license", { text: quoted("CC BY 4.0") }]),
  inAdventure("credits", ["credits"], "credits"),
  inAdventure("address", ["address", { text: quoted("https://example.org/ferry/") }]),
];
