import { byRules } from "../by-rules.ts";
import type { Language } from "../index.ts";
import { number } from "./formats.ts";
import { actReward } from "./rules.ts";

export const bookWords: Language["book"] = {
  contents: "Inhalt",
  scene: (scene) => `Szene ${number(scene)}`,
  scenes: "Szenen",
  interlude: "Zwischenspiel",
  numberedInterlude: (interlude) => `Zwischenspiel ${number(interlude)}`,
  interludes: "Zwischenspiele",
  version: (title, copy) => `${title} (Fassung ${number(copy)})`,
  appendix: "Anhang",
  opponent: "Gegner",
  opponents: "Gegner",
  companion: "Begleiter",
  cards: "Karten",
  none: "In diesem Abenteuer gibt es keine.",
  counters: "Zähler",
  counterRange: (start, max, shown) =>
    `beginnt bei ${number(start)} und endet bei ${number(max)}; ${shown ? "für alle sichtbar" : "bleibt geheim"}`,
  record: "Merkblatt des Erzählers",
  recordHint: "Leg es neben das Buch, wo die Spieler es nicht sehen, und schreib mit Bleistift.",
  variables: "Variablen",
  variablesHint: "Kreuze je einen Wert an. Bis du einen anderen notieren sollst, gilt der erste.",
  marks: "Vermerke",
  visited: "Besuchte Szenen",
  taken: "Einmalige Möglichkeiten",
  standingRules: "Dauerregeln",
  standingRulesHint:
    "Jede wird gespielt, sobald ihre Bedingung gilt: Führe die laufende Zeile für alle Betroffenen zu Ende, spiele die Regel für die ganze Gruppe und hake sie ab, wenn sie nur einmal kommt. Mach dann weiter, wenn sie dich nicht woandershin schickt. Sind mehrere fällig, gilt diese Reihenfolge. Im Kampf kommen sie nach dessen eigenen Regeln.",
  played: "Gespielte Dauerregeln",
  pages: "Benachbarte Seiten",
  previous: "Zurück",
  next: "Weiter",
  readOn: "Wenn nichts anderes gilt, lies weiter:",
  comeBack: "Kehre danach dorthin zurück, wo du warst.",
  numbersFor: "Zahlen für eine Gruppe von",
  search: "Suchen",
  searchBook: "Im Buch suchen",
  found: "Gefundene Seiten:",
  key: "So liest du dieses Buch",
  keyAloud: "Text wie dieser wird vorgelesen.",
  keyNote: "Text wie dieser ist nur für dich, ebenso Zielwerte, Ausgänge und Chancen.",
  keyRule: "Zeilen wie diese sind Regeln, die du ausführst. Führe eine Liste aller Vermerke.",
  keyRecord:
    "Was du zählen, notieren, vermerken oder abhaken sollst, kommt auf das Merkblatt am Ende.",
  keyDice:
    "Für eine Menge wie 2W6 wirf zwei sechsseitige Würfel und zähle die Augen zusammen, sobald feststeht, wen sie betrifft. Fehlt dir ein kleiner Würfel wie der W4, wirf einen größeren, bis er nicht mehr als das zeigt.",
  keyCues:
    "Was in eckigen Klammern steht, wird nie vorgelesen. Trifft ein [wenn gilt: …] zu, lies bis zu seinem [sonst:] und springe zu seinem [Ende]. Andernfalls lies nur, was auf sein [sonst:] folgt.",
  keySplit:
    "Solange die Gruppe geteilt ist, meint jede Regel nur die anwesenden Helden. Abwesende tun nichts, ihre Karten auch nicht. Ist der Startspieler abwesend, vertritt ihn der nächste anwesende Held. Zu einer anderen Szene und zum Ende kommen alle mit.",
  keyActs: byRules(
    (rules) =>
      `Wechselt das Spiel in einen anderen Akt, erwachen Bewusstlose mit ${actReward(rules)}`,
  ),

  cast: "Personen",
  character: "Person",
  handout: "Handout",
  map: "Landkarte",
  handOver: "Gib den Spielern:",
  markPlace: (place) => `Trage ${place} bei den Spielern ein auf:`,
  atPlace: (place) => `Die Gruppe ist hier: ${place}. Trage das bei den Spielern ein auf:`,
  fog: "Decke das Blatt der Spieler mit Zetteln ab, und decke jeden Ort auf, sobald er eingetragen wird.",
  handoutVersion: (condition) =>
    `Erzähler: Nimm dieses Blatt, wenn gilt: ${condition}. Schneide diesen Streifen ab.`,
  handouts: "Handouts und Landkarten",
};
