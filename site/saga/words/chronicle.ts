import type { Named, SagaEvent } from "../../../runtime/saga/events.ts";
import type { XpLine } from "../../../runtime/saga/state.ts";
import { topic } from "../../table/words/catalogue.ts";
import { termWords } from "./terms.ts";

export type Telling = {
  [Kind in SagaEvent["kind"]]: (event: Extract<SagaEvent, { kind: Kind }>) => string;
};

interface ChronicleWords {
  events: Telling;
  xpLine: Record<XpLine["kind"], (amount: number) => string>;
}

const titles = (all: Named[]): string => all.map(({ title }) => title).join(", ");
const sentences = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(" ");
const part = (name: string, named: Named | null): string | null =>
  named && `${name}: ${named.title}.`;

export const chronicleWords = topic<ChronicleWords>(
  {
    events: {
      begun: (e) =>
        sentences(
          `${e.hero.title} sets out.`,
          part("Mentor", e.mentor),
          part("Gift", e.gift),
          part("Shadow", e.shadow),
          part("Elixir", e.elixir),
        ),
      mustered: (e) =>
        sentences(
          `${e.hero.title} takes the field${e.company.length > 0 ? ` with ${titles(e.company)}` : ""}: ${e.costs.hero} AP${e.costs.shadow > 0 ? ` against ${e.costs.shadow}` : ""}.`,
          e.rival && `${e.rival.title} joins the other side.`,
          e.last && "It is the last battle before Act 3.",
        ),
      staked: (e) =>
        `${e.hero.title} stakes ${e.cards || "no"} ${e.cards === 1 ? "card" : "cards"}.`,
      fought: (e) => (e.won ? "Victory." : "Defeat."),
      earned: (e) => `${e.hero.title} earns`,
      gained: (e) => `${e.who.title} gains ${e.card.title}.`,
      killed: (e) => `${e.who.title} is killed${e.by === "character" ? " by a character" : ""}.`,
      tested: (e) =>
        `The resurrection test${e.bonus > 0 ? `, with +${e.bonus},` : ""} ${e.success ? "succeeds" : "fails"}.`,
      resurrected: (e) => `${e.hero.title} is resurrected, for ${e.price} XP.`,
      abandoned: (e) => `The gods abandon ${e.hero.title}.`,
      unpaid: (e) => `${e.hero.title} has ${e.purse} XP, cannot pay ${e.price}, and stays dead.`,
      "companion-rolled": (e) =>
        `${e.who.title} ${e.success ? "comes back" : "stays dead"}${e.spent > 0 ? `, for ${e.spent} XP` : ""}.`,
      "recovery-rolled": (e) =>
        `${e.who.title} ${e.success ? "keeps" : "loses"} ${e.card.title}${e.spent > 0 ? `, for ${e.spent} XP` : ""}.`,
      act: (e) => `The saga goes to Act ${e.act}.`,
      "act-3-closed": () => "No scenario of Act 3 is open, so Act 2 goes on.",
      "act-3-failed": (e) =>
        `Act 3 has failed: ${{ "killed-by-another": `it was not the hero who killed ${e.shadow.title}`, "both-live": `${e.shadow.title} lives`, "hero-killed": "the hero was killed" }[e.reason]}.`,
      "shadow-gained": (e) => `${e.shadow.title} gains ${e.card.title}.`,
      "saga-won": (e) =>
        sentences(
          `${e.hero.title} has killed ${e.shadow.title}, and wins the elixir: ${e.elixir.title}.`,
          part("The gift is lost", e.giftLost),
        ),
      bought: (e) =>
        `${e.hero.title} buys ${e.card.title}${e.who.id === e.hero.id ? "" : ` for ${e.who.title}`}, at ${e.price} XP.`,
      benefit: (e) => `A benefit for ${e.hero.title}: ${termWords("en").benefit[e.benefit]}.`,
      retired: (e) => `${e.hero.title} retires.`,
    },
    xpLine: {
      enemies: (ap) => `10% of ${ap} AP of enemies, rounded up`,
      friends: (ap) => `5% of ${ap} AP of friends, rounded down`,
      "wounds-given": (count) => `Exceptional wounds given: ${count}`,
      "wounds-taken": (count) => `Exceptional wounds taken: ${count}`,
      unwounded: () => "Unwounded",
      "heroes-killed": (count) => `Heroes killed: ${count}`,
      "mentor-killed": () => "Mentor killed",
      "allies-killed": (count) => `Allies killed: ${count}`,
      "never-below-0": () => "A battle never pays less than 0",
      "no-mentor": () => "Doubled in Act 1, with no mentor",
      benefit: (xp) => `Benefit on ${xp} XP, rounded up`,
    },
  },
  {
    events: {
      begun: (e) =>
        sentences(
          `${e.hero.title} bricht auf.`,
          part("Mentor", e.mentor),
          part("Gabe", e.gift),
          part("Schatten", e.shadow),
          part("Elixier", e.elixir),
        ),
      mustered: (e) =>
        sentences(
          `${e.hero.title} zieht${e.company.length > 0 ? ` mit ${titles(e.company)}` : ""} ins Feld: ${e.costs.hero} AP${e.costs.shadow > 0 ? ` gegen ${e.costs.shadow}` : ""}.`,
          e.rival && `${e.rival.title} kämpft auf der Gegenseite.`,
          e.last && "Es ist die letzte Schlacht vor Akt 3.",
        ),
      staked: (e) =>
        `${e.hero.title} setzt ${e.cards || "keine"} ${e.cards === 1 ? "Karte" : "Karten"}.`,
      fought: (e) => (e.won ? "Sieg." : "Niederlage."),
      earned: (e) => `${e.hero.title} verdient`,
      gained: (e) => `${e.who.title} erhält ${e.card.title}.`,
      killed: (e) =>
        `${e.who.title} wird${e.by === "character" ? " von einem Charakter" : ""} getötet.`,
      tested: (e) =>
        `Die Auferstehungsprobe ${e.success ? "gelingt" : "scheitert"}${e.bonus > 0 ? ` mit +${e.bonus}` : ""}.`,
      resurrected: (e) => `${e.hero.title} steht für ${e.price} EP wieder auf.`,
      abandoned: (e) => `Die Götter verlassen ${e.hero.title}.`,
      unpaid: (e) =>
        `${e.hero.title} hat ${e.purse} EP, kann ${e.price} nicht zahlen und bleibt tot.`,
      "companion-rolled": (e) =>
        `${e.who.title} ${e.success ? "kehrt zurück" : "bleibt tot"}${e.spent > 0 ? `, für ${e.spent} EP` : ""}.`,
      "recovery-rolled": (e) =>
        `${e.who.title} ${e.success ? "behält" : "verliert"} ${e.card.title}${e.spent > 0 ? `, für ${e.spent} EP` : ""}.`,
      act: (e) => `Die Saga geht in Akt ${e.act}.`,
      "act-3-closed": () => "Kein Szenario von Akt 3 ist offen, also geht Akt 2 weiter.",
      "act-3-failed": (e) =>
        `Akt 3 ist gescheitert: ${{ "killed-by-another": `Nicht der Held hat ${e.shadow.title} getötet`, "both-live": `${e.shadow.title} lebt`, "hero-killed": "Der Held wurde getötet" }[e.reason]}.`,
      "shadow-gained": (e) => `${e.shadow.title} erhält ${e.card.title}.`,
      "saga-won": (e) =>
        sentences(
          `${e.hero.title} hat ${e.shadow.title} getötet und gewinnt das Elixier: ${e.elixir.title}.`,
          part("Die Gabe ist verloren", e.giftLost),
        ),
      bought: (e) =>
        `${e.hero.title} kauft ${e.card.title}${e.who.id === e.hero.id ? "" : ` für ${e.who.title}`} und zahlt ${e.price} EP.`,
      benefit: (e) => `Ein Vorteil für ${e.hero.title}: ${termWords("de").benefit[e.benefit]}.`,
      retired: (e) => `${e.hero.title} setzt sich zur Ruhe.`,
    },
    xpLine: {
      enemies: (ap) => `10 % von ${ap} AP an Feinden, aufgerundet`,
      friends: (ap) => `5 % von ${ap} AP an Freunden, abgerundet`,
      "wounds-given": (count) => `Außergewöhnliche Wunden zugefügt: ${count}`,
      "wounds-taken": (count) => `Außergewöhnliche Wunden erlitten: ${count}`,
      unwounded: () => "Unverwundet",
      "heroes-killed": (count) => `Helden getötet: ${count}`,
      "mentor-killed": () => "Mentor getötet",
      "allies-killed": (count) => `Verbündete getötet: ${count}`,
      "never-below-0": () => "Eine Schlacht bringt nie weniger als 0",
      "no-mentor": () => "In Akt 1 ohne Mentor verdoppelt",
      benefit: (xp) => `Vorteil auf ${xp} EP, aufgerundet`,
    },
  },
);
