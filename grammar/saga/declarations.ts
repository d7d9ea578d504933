import { form } from "../form.ts";
import { heading, title } from "../phrases/terms.ts";
import { lines, shortLines } from "./phrase.ts";

const ENTRIES = ["character", "experience", "artifact", "spell", "service", "scenario"] as const;
const DEPLOYMENT = "battle|hunt|outflanking|overwhelmed|defense|entrenchment|siege";
export const BENEFIT = "resurrection|courage|discipline|stake|xp|mana";

export const SAGA_DECLARATIONS = [
  form({ usage: 'saga ID "Title"', in: ["file"], opens: "saga" }, ($) => ({
    kind: "saga",
    name: $.maybe("NAME"),
    title: title($),
  })),
  ...ENTRIES.map((what) =>
    form({ usage: `${what} ID "Title"`, in: ["file", "saga-playtest"], opens: what }, ($) => ({
      kind: "saga-entry",
      what,
      heading: $.sub(heading),
    })),
  ),
  form({ usage: 'opening ID "Title"', in: ["saga"], opens: "setup" }, ($) => ({
    kind: "opening",
    heading: $.sub(heading),
  })),
  ...lines(["saga", "saga-playtest"], { mode: "mode incarnation|adventure" }),

  ...shortLines(["setup"], {
    hero: "hero CHARACTER",
    people: "people PEOPLE",
    mentor: "mentor CHARACTER",
    gift: "gift CARD",
    shadow: "shadow CHARACTER",
    elixirAbility: "elixir ability ABILITY",
    elixir: "elixir ARTIFACT",
  }),
  ...lines(["setup"], {
    heroKit: "hero carries CARD,CARD",
    mentorKit: "mentor carries CARD,CARD",
    shadowCards: "shadow holds CARD,CARD",
  }),

  ...shortLines(["character"], {
    people: "people PEOPLE",
    stateless: "stateless|mercenary",
    rank: "rank 2",
    ap: "ap 40",
    apAfter: "40 ap",
    ordinary: "ordinary figure",
  }),
  ...lines(["character"], {
    traits: "traits TRAIT,TRAIT",
    abilities: "abilities ABILITY,ABILITY",
    ability: 'ability ABILITY ["Title"] [ap 8] [,] [not core]',
    effect: 'effect "Text" [not on itself]',
  }),

  ...shortLines(["experience"], {
    ap: "ap 6",
    apAfter: "6 ap",
    recovery: "recovery 3",
    exploit: 'exploit "Text"',
    copies: "held up to 2 times",
  }),
  ...shortLines(["artifact"], {
    ap: "ap 10",
    apAfter: "10 ap",
    price: "price 8 xp",
    unsold: "not for sale",
  }),
  ...shortLines(["spell"], { ap: "ap 8", apAfter: "8 ap", intensity: "intensity 2" }),
  ...shortLines(["service"], { price: "price 3 xp", grants: `grants ${BENEFIT} bonus` }),
  ...lines(["experience", "artifact", "spell"], { actsAs: "acts as CARD" }),
  ...lines(["experience", "artifact", "spell", "service"], {
    needsRank: "requires rank 2",
    needs: "requires [not] people|trait|ability|character NAME+or+NAME",
  }),

  ...shortLines(["scenario"], {
    act: "act 2",
    victoryNumber: "victory number 4",
    rounds: "rounds 3",
    objective: 'objective "Text"',
    deploy: `deploy ${DEPLOYMENT} [against ${DEPLOYMENT}]`,
    armies: "armies 150 [against 200] ap",
    mustWin: "must be won",
    reward: "reward ARTIFACT",
  }),
  ...lines(["scenario"], { requires: "requires SCENARIO+and+SCENARIO" }),
  ...lines(["scenario"], { victory: "victory", defeat: "defeat" }, "scenario-text"),
  ...lines(["scenario"], { adventure: 'adventure "file.adv"' }, "casting"),
  ...shortLines(["casting"], {
    hero: "hero is HERO",
    mentor: "mentor is HERO",
    ally: "ally is HERO",
    follower: "follower HERO ap 10",
    shadow: "shadow is OPPONENT",
    rival: "rival joins COMBAT as OPPONENT",
  }),
];
