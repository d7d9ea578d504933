import type { Words } from "../index.ts";
import { inTens } from "../formats.ts";
import { counted, number } from "./formats.ts";

const dice = (count: number): string => `${number(count)} Würfel`;

export const boardWords: Words["board"] = {
  dice,
  pool: (count) => dice(count) + inTens(count, number),
  successes: (count) => counted(count, { one: "Erfolg", other: "Erfolge" }),
  thrown: "Die Würfel zeigen",
  challenge: "Probe",
  test: {
    one: "Ein Held würfelt",
    each: "Jeder Held würfelt",
    joint: "Gemeinsame Probe",
    attack: "Angriff",
    defence: "Abwehr",
    improvised: "Improvisierte Aktion",
  },
  closed: "Die Konsole des Erzählers ist geschlossen. Sobald ein Spiel offen ist, geht es weiter.",
  turn: (turn) => (turn > 0 ? `Runde ${number(turn)}` : "Kampf"),
  turnOf: (name) => `${name} ist dran`,
  acted: "hat gehandelt",
  aims: (name) => `auf ${name}`,
  guards: (guard) => `${guard} springt ein`,
  whoGuards: "Wer springt ein?",
  down: "am Boden",
  withdrawn: "zurückgezogen",
  unconscious: "bewusstlos",
  outOfPlay: "aus dem Spiel",
  away: "abwesend",
  locked: "gesperrt",
  boosted: "erwacht nächste Runde",
  stunned: "setzt aus",
  specials: "Sonderaktionen",
  training: "Training",
};

export const waitingWords: Words["waiting"] =
  "Dieser Bildschirm folgt dem Spiel in einem anderen Fenster dieses Browsers. Erscheint nichts, öffne ihn über das Menü der Konsole.";
