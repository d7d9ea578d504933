import { inTens } from "../formats.ts";
import { counted, number } from "./formats.ts";

const dice = (count: number): string => counted(count, { one: "die", other: "dice" });

/** What both the console and the players' screen say. */
export const boardWords = {
  dice,
  pool: (count: number): string => dice(count) + inTens(count, number),
  successes: (count: number): string => counted(count, { one: "success", other: "successes" }),
  thrown: "The dice show",
  challenge: "Challenge",
  test: {
    one: "One hero rolls",
    each: "Each hero rolls",
    joint: "Joint challenge",
    attack: "Attack",
    defence: "Defence",
    improvised: "Improvised action",
  },
  closed: "The narrator’s console has closed. This screen goes on when a game is opened again.",
  turn: (turn: number): string => (turn > 0 ? `Turn ${number(turn)}` : "Combat"),
  turnOf: (name: string): string => `${name} to act`,
  acted: "has acted",
  aims: (name: string): string => `on ${name}`,
  guards: (guard: string): string => `${guard} steps in`,
  whoGuards: "Who steps in?",
  down: "down",
  withdrawn: "withdrawn",
  unconscious: "unconscious",
  outOfPlay: "out of play",
  away: "away",
  locked: "locked",
  boosted: "wakes next turn",
  stunned: "loses next action",
  specials: "Special actions",
  training: "Training",
};

/** What the players' screen says while no game is open. */
export const waitingWords: string =
  "This screen follows the narrator’s game in another window of this browser. If nothing appears, open it from the console’s menu.";
