import { isCounted, isPool, type Rules } from "../../../ir/rules.ts";
import { byRules } from "../by-rules.ts";
import type { Language } from "../index.ts";
import { number } from "./formats.ts";
import { narratorFateName } from "./rules.ts";

const bestHero = ({ roll }: Rules): string =>
  `den Helden mit ${isPool(roll) ? "den meisten Würfeln" : "der besten Chance"}`;

export const statementWords: Language["statements"] = {
  aloud: "Vorlesen:",
  note: "Hinweis",
  mark: (flag, on) => (on ? `Vermerke „${flag}“.` : `Streiche den Vermerk „${flag}“.`),
  counter: {
    add: (amount, name) => `Erhöhe ${name} um ${amount}.`,
    take: (amount, name) => `Senke ${name} um ${amount}.`,
    set: (amount, name) => `Setze ${name} auf ${amount}.`,
  },
  if: (condition) => `Wenn gilt: ${condition}`,
  elseIf: (condition) => `Sonst, wenn gilt: ${condition}`,
  otherwise: "Sonst",
  forEach: (who) => `Der Reihe nach: ${who}`,
  pick: (who) => `Die Gruppe wählt: ${who}`,
  pickRandom: (who) => `Lose aus: ${who}`,
  pickSeveral: (who) => `Die Gruppe wählt: ${who}. Der Reihe nach, für jeden`,
  tooFew: "Sind es zu wenige, nimmt sie alle.",
  howToDraw:
    "Zum Auslosen wirf für jeden einen Würfel: Den höchsten trifft es, bei Gleichstand wird gestochen.",
  drawTargets: "Lose für jeden Angreifer einen wachen Helden aus.",
  oneRoll: "Ein Wurf gilt für alle.",
  oneStaminaRoll: byRules(
    ({ names }) => `Wirf ${names.stamina ?? "die Ausdauer"} einmal für alle, die zusammen kommen.`,
  ),
  partyGold: {
    gain: "Verteile es gleichmäßig, den Rest im Uhrzeigersinn ab dem Startspieler.",
    lose: "Nimm Münze für Münze von dem, der am meisten hat, bei Gleichstand in Sitzreihenfolge.",
  },
  setVariable: (name, value) => `Notiere: ${name} ist ${value}.`,
  drawVariable: (name, dice) =>
    `Lose ${name} geheim aus und notiere es. ` +
    (dice === 1
      ? "Wirf einen Würfel:"
      : `Wirf ${number(dice)} Würfel nacheinander und lies sie als Ziffern einer Zahl:`),
  rollAgain: "Noch einmal würfeln",
  unlessDrawn: (value, condition) => `${value} (noch einmal würfeln, falls gilt: ${condition})`,
  inSecret: (roll) => `${roll} verdeckt`,
  withHeroes: (range, last) => `${range} ${last === 1 ? "Held" : "Helden"}`,
  present: (range) => `${range} anwesend`,
  leaveScene: "Hake diese Szene als besucht ab, wenn ihr sie verlasst.",
  tickScene: "Hake diese Szene als besucht ab.",
  roll: (dice, sides) => `Wirf ${number(dice)}W${number(sides)}`,
  rowOnce: "einmal",
  rowsOnce:
    "Streiche eine Zeile mit „einmal“, sobald sie fällt, und würfle von da an bei ihr neu. Ist nur eine Zeile übrig, nimm sie ohne Wurf. Ist keine übrig, geht es weiter.",
  repeat: (times) => `Führe dies ${times}-mal aus`,
  repeatUntil: (condition) => `Führe dies immer wieder aus, bis gilt: ${condition}`,
  repeatAlways: "Führe dies immer wieder aus, bis es woanders weitergeht",
  goTo: "Weiter bei",
  goBack: "Zurück zu der Szene, aus der die Helden kamen.",
  play: "Spiele dieses Zwischenspiel und kehre dann zurück:",
  ending: "Ende",
  neutralEnding: "Weder Sieg noch Niederlage",
  endCombat: "Der Kampf ist vorbei.",
  fight: "In den Kampf:",
  partyDown: "Wenn die ganze Gruppe am Boden ist",
  presentDown: "Wenn alle anwesenden Helden am Boden sind",

  split: "Die Gruppe teilt sich",
  only: (who) => `Nur ${who}`,
  onlyRule:
    "In diesem Kasten sind sie die Gruppe, die übrigen sind abwesend. Überspringe ihn, wenn keiner von ihnen wach ist.",
  onlyEnds:
    "Sind sie alle am Boden und nichts im Kasten weckt sie, beende jeden Kampf und verlasse ihn.",
  rejoin: "Wer hier fortgeschickt wurde, ist zurück.",

  atAnyTime: "Jederzeit, einmal",
  atAnyTimeAgain: "Jederzeit, immer wieder",
  standingRule: (rule) => `Dauerregel ${number(rule)}`,
  watchAll: "Sieh nach, ob eine davon fällig ist:",
  watch: (condition) => `Sobald zum ersten Mal gilt: ${condition}, spiele`,
  watchEveryTime: (condition) => `Jedes Mal, wenn neu gilt: ${condition}, spiele`,

  challenge: "Probe",
  secretChallenge: "Geheime Probe",
  rollers: {
    hero: "Ein Held würfelt: wer gerade handelt, sonst wählt die Gruppe.",
    one: "Die Gruppe wählt einen Helden, der würfelt.",
    each: "Jeder wache Held würfelt und trägt sein eigenes Ergebnis.",
    joint: byRules(
      ({ roll }) =>
        `Alle wachen Helden würfeln, ${isCounted(roll) ? "die Erfolge werden addiert" : "das beste Ergebnis zählt"}.`,
    ),
  },
  secretRollers: {
    hero: byRules(
      (rules) => `Würfle verdeckt für den, der gerade handelt, sonst für ${bestHero(rules)}.`,
    ),
    one: byRules((rules) => `Würfle verdeckt für ${bestHero(rules)}.`),
    each: "Würfle verdeckt für jeden wachen Helden. Jeder trägt sein eigenes Ergebnis.",
    joint: byRules(
      ({ roll }) =>
        `Würfle verdeckt für alle wachen Helden und ${isCounted(roll) ? "addiere die Erfolge" : "nimm das beste Ergebnis"}.`,
    ),
  },
  secretRule: byRules(
    ({ roll, push }) =>
      `${push ? "Kein Nachlegen, keine" : "Keine"} ${isPool(roll) ? "Zusatzwürfel" : "nachträglichen Boni"}, keine Wiederholung. Sag nichts außer dem Text, der folgt.`,
  ),
  freshDice: "Würfel mit frischem Bogen",
  target: "Zielwert",
  pool: (dice) => `Der Wurf hat ${dice}.`,
  best: byRules(
    ({ roll }) =>
      `Zuletzt der Held mit ${isCounted(roll) ? "den meisten Erfolgen" : "dem besten Ergebnis"}`,
  ),
  worst: byRules(
    ({ roll }) =>
      `Zuletzt der Held mit ${isCounted(roll) ? "den wenigsten Erfolgen" : "dem schlechtesten Ergebnis"}`,
  ),
  odds: "Chancen",
  oddsKey: byRules(
    ({ push }) =>
      `Die Erfolgschance mit frischem Bogen${push ? "; in Klammern mit Nachlegen" : ""}.`,
  ),
  jointOddsKey: byRules(
    ({ push }) =>
      `Die Erfolgschance, wenn alle wie dieser Held würfeln${push ? "; in Klammern, wenn alle nachlegen" : ""}.`,
  ),
  secretOddsKey: "Die Erfolgschance mit frischem Bogen.",
  secretJointOddsKey: "Die Erfolgschance, wenn alle wie dieser Held würfeln.",
  oddsUnknown: "Die Chancen hängen vom Spielverlauf ab.",
  hero: "Held",
  anyParty: "Jede Gruppe",
  partyOf: (size) => `Gruppe von ${number(size)}`,

  choice: "Entscheidung",
  noteInSecret: "Notiere es, ohne es dem Tisch zu sagen.",
  secretCard: "Geheimer Zustand",
  secretChoice: "Entscheidung: Möglichkeiten nicht vorlesen",
  conversation: "Gespräch",
  locks: "Nenne, was gesperrt ist, aber nie, was es öffnet. Ist nichts offen, geht es weiter.",
  askedAgain: "Wird eine Frage noch einmal gestellt, wiederhole nur ihren Text.",
  askedAgainUnless:
    "Wird eine Frage noch einmal gestellt, wiederhole nur ihren Text, wenn bei ihr nichts anderes steht.",
  everyTime: "ganz, bei jedem Fragen",
  partyPrice: "Ein Preis in Gold der Gruppe ist gesperrt, bis die Helden zusammen so viel haben.",
  noMoreQuestions: (condition) => `Keine Fragen mehr, sobald gilt: ${condition}`,
  closing: "Zum Schluss, immer",
  narratorAction: "Erzähleraktion, wenn du magst",
  worth: byRules((rules) => (points) => `Bringt ${number(points)} ${narratorFateName(rules)}.`),
  shop: "Laden",
  train: (upTo) => `Ein Punkt einer Fertigkeit, bis ${number(upTo)}`,

  combat: "Kampf",
  specialAction: "Sonderaktion",
  lockedAction: "Solange sie gesperrt ist, sag das, aber nie, was sie öffnet.",
  fromTurn: (turn) => `ab Runde ${number(turn)}`,
  untilSuccess: "bis sie gelingt",
  ally: (name) => `Jede Runde, nach den Helden: ${name}`,
  event: (at, turn) =>
    `${at === "start" ? "Zu Beginn" : "Am Ende"} ${turn === null ? "jeder Runde" : `von Runde ${number(turn)}`}`,
  phase: (condition) => `Sobald zum ersten Mal gilt: ${condition}`,
  whenever: (condition) => `Jedes Mal, wenn neu gilt: ${condition}`,
  wheneverHow: "Nach dem Spielen wird dies erst wieder fällig, wenn es zwischendurch nicht galt.",
  endsWhen: (condition) => `Geheim: Der Kampf endet, sobald gilt: ${condition}`,
  noEffect: byRules(
    ({ push }) =>
      `Ein Angriff, der nicht schaden kann, ist erlaubt, bewirkt aber nichts.${push ? " Nachlegen entfällt." : ""}`,
  ),
  plainEnd: "Der Kampf endet, wenn kein Gegner mehr steht.",
};
