import { isCounted, isPool } from "../../../ir/rules.ts";
import { byRules } from "../by-rules.ts";
import { sentences } from "../formats.ts";
import type { Language } from "../index.ts";
import { narratorFateName, statNames } from "./rules.ts";

export const briefWords: Language["brief"] = {
  table: [
    "Am Tisch",
    "Du erzählst. Jeder Spieler nimmt einen Heldenbogen, und die Plätze zählen von deiner Linken an im Uhrzeigersinn. Auf dem ersten sitzt der Startspieler. Beginne mit der ersten Szene.",
  ],
  challenges: byRules(({ roll, push }) => [
    "Proben",
    sentences(
      "Nenne die Fertigkeit, und behalte Ziel und Ausgänge für dich.",
      isCounted(roll) && "Ein Wurf gelingt, wenn seine Erfolge das Ziel erreichen.",
      "Spiele dann einen Ausgang: von den passenden den mit dem größten Abstand.",
      push &&
        "Sag, dass ein Wurf nicht reicht, bevor der Spieler über das Nachlegen entscheidet. Auch Angriff und Abwehr sind Proben, und nur ein Angriff, der nicht trifft, reicht nicht.",
    ),
  ]),
  cards: [
    "Karten",
    "Gib eine Karte aus, sobald ein Held sie erhält. Gleichnamige Karten zählen einmal, und ein Bonus auf eine Fertigkeit gilt auch für Angriff und Abwehr damit. Außerhalb des Kampfes dürfen Helden vor jedem Wurf und jeder Wahl Karten nutzen und Gegenstände weitergeben, und eine Szene zählt als eine Runde und ein Kampf. Ein aufgebrauchter Gegenstand ist fort.",
  ],
  boosts: byRules(({ roll }) => [
    "Wenn ein Wurf nicht reicht",
    sentences(
      "Jede Karte, die dann hilft, darf einmal pro Probe genutzt werden.",
      isCounted(roll) && "Nur die Fehlwürfe werden neu gewürfelt.",
    ),
  ]),
  stats: byRules((rules) => [
    "Gewinn und Verlust",
    `Der Wert für ${statNames(rules).stamina} steigt nie über den des Bogens und fällt nie unter 0. Ein Preis muss ganz bezahlt werden.`,
  ]),
  waking: byRules(({ adrenalineBoost }) => [
    "Aufwachen",
    sentences(
      "Bewusstlose werden nicht angegriffen, und Heilung weckt sie sofort.",
      adrenalineBoost &&
        "Im Kampf ist das Bezahlen die Aktion des Helden und wirkt ab der nächsten Runde.",
      "Ob alle am Boden liegen, prüfst du im Kampf erst am Ende der Runde. Sagt das Buch, was dann geschieht, spiele das statt der Niederlage.",
    ),
  ]),
  turn: [
    "Kampf",
    "In jeder Runde handelt jeder Held einmal, im Uhrzeigersinn ab dem Startspieler: Er greift an, nutzt eine Karte, wählt eine Sonderaktion oder gibt einen Gegenstand weiter. Dann handeln Verbündete, und die Gegner greifen an, Art für Art. Danach wird der nächste wache Held Startspieler. Prüfe nach jedem Schritt, ob der Kampf zu Ende ist. Die Spieler dürfen die Werte der Gegner kennen, aber nicht, was ihn beendet.",
  ],
  area: [
    "Angriffe auf alle Gegner",
    "Würfle einmal und vergleiche den Wurf mit der Verteidigung jedes Gegners. Er reicht nur dann nicht, wenn er niemanden trifft.",
  ],
  horde: [
    "Horden",
    "Jeder Punkt Schaden entfernt einen aus der Horde, ein Angriff höchstens 3. Bei anderen Gegnern verfällt überzähliger Schaden.",
  ],
  defence: [
    "Abwehr",
    "Gegner würfeln nie. Der Held würfelt die Fertigkeit des Angriffs mit dessen Angriffswert als Ziel und nimmt bei einem Misserfolg den Schaden. Gibt es eine zweite Abwehr, wählt der Spieler vor dem Wurf.",
  ],
  spread: [
    "Wer angegriffen wird",
    "Sagt ihr Eintrag nichts anderes, verteile die Gegner einer Art ab dem Startspieler auf die wachen Helden: 10 auf 4 Helden ergibt 3, 3, 2 und 2. Angriffe auf einen Helden, der inzwischen gefallen ist, verfallen.",
  ],
  guard: [
    "Beschützen",
    "Ein Beschützer übernimmt vor dem Wurf einen Angriff, der einem anderen galt, und wehrt ihn ab, wie dieser es getan hätte.",
  ],
  mercy: byRules((rules) => [
    "Gnade",
    sentences(
      "Ist ein Kampf zu schwer, senke für seinen Rest den Angriff einer Gegnerart um 1.",
      rules.narratorFate && `Das kostet jedes Mal 1 ${narratorFateName(rules)}, notfalls auf Pump.`,
    ),
  ]),
  companions: [
    "Begleiter",
    "Sie wehren mit eigenen Fertigkeiten ab, haben keine Karten und können wie Helden geheilt werden. Ist einer fort oder bewusstlos, wenden sich seine Angreifer den Helden zu.",
  ],
  hardship: byRules((rules) => [
    "Erzähleraktionen",
    sentences(
      "Das sind Hürden, die du je einmal hinzufügen darfst: keine für ein sanftes Spiel, alle für ein schweres.",
      rules.narratorFate &&
        `Beim Sieg bringt jeder Punkt ${narratorFateName(rules)} jedem Helden 5 ${statNames(rules).xp}.`,
    ),
  ]),
  improvised: byRules((rules) => {
    const { stamina, fate } = statNames(rules);
    return [
      "Improvisieren",
      sentences(
        `Für eine Idee, die im Buch fehlt, wähle einen Helden, eine Fertigkeit und ein Ziel${isCounted(rules.roll) ? " von 3 (leicht) bis 5 (schwer)" : ""}.`,
        `Ein Erfolg bringt ${isPool(rules.roll) ? "2 oder 3 Würfel" : "Vorteil"} für einen späteren Wurf.`,
        `Scheitern kann ${stamina}${rules.fate ? ` oder ${fate}` : ""} kosten.`,
      ),
    ];
  }),
};
