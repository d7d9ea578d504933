import { expect, test } from "vitest";
import { playedReport } from "../../../analysis/saga/adventure-step.ts";
import { adventureBattle } from "../../../runtime/saga/adventure-battle.ts";
import { company, Table } from "../../support/campaign.ts";
import { edited, tide } from "../../support/saga-files.ts";

const FINALE = edited(
  "scenarios.adv",
  "armies 260 against 240 ap",
  'armies 260 ap\n  adventure "duel.adv"\n    hero is ace, mentor is old, ally is pal, shadow is boss',
);

/** Maud, who has bought Low Sweep, with Hob and Annis at the Great Sluice. */
function fight(steps) {
  const duel = `adventure "Duel"
hero ace
  stamina 3, fate 0, skills 10
hero old
  stamina 1, fate 0, skills 10
hero pal
  stamina 1, fate 0, skills 10
opponent boss
  attack 3 vs toughness, damage 2
  defense 2, stamina 3
  targets chosen
opponent rat
  defense 1, stamina 1, ap 4, horde, targets nobody
scene duel
  combat duel
    fight 1 boss
    fight 3 rat
    action trap
      one rat is defeated
    at end of turn 2
      end defeat
    ends when boss defeated
  end victory
playtest "t"
  party ace, old, pal
${steps.map((step) => `  ${step}`).join("\n")}
`;
  const saga = tide({ ...FINALE, "duel.adv": duel });
  const table = new Table({ saga }).begin(saga.openings[0].setup);
  table.play("dry-harbour").report({ enemies: 70 }).buy("low-sweep");
  table.play("whale").muster({ last: true }).report();
  table.play("great-sluice").muster(company("hob", "heron")).to("report");
  const report = playedReport(table.book, "t");
  expect(table.refusals({ kind: "report", report }), JSON.stringify(report)).toEqual([]);
  return { battle: adventureBattle(table.book), report };
}

const SLAY = ["ace attacks boss", "ace rolls 6 of 12"];
const WAIT = ["ace waits", "old waits", "pal waits"];

test("the scenario says who stands for the hero, the mentor, the allies and the shadow", () => {
  const { adventure, party } = fight(SLAY).battle;
  expect(party).toEqual([
    { hero: "ace", ap: 30 + 5 + 14 + 7 },
    { hero: "old", ap: 48 + 6 },
    { hero: "pal", ap: 34 },
  ]);
  expect(adventure.heroes[0].title).toBe("Maud Cockle");
  expect(adventure.opponents[0]).toMatchObject({ title: "The Comptroller of Tides", ap: 103 });
});

test("experience cards act as ability cards, and a hero who fells the shadow wins", () =>
  expect(fight(SLAY).report).toMatchObject({
    won: true,
    shadow: "hero",
    hero: { enemies: 103, woundsGiven: 1, unwounded: true, killedBy: null },
  }));

test("only opponents that the hero felled count, and a horde takes no exceptional wound", () => {
  const steps = ["ace attacks rat", "ace rolls 2", "old attacks boss", "old rolls 6"];
  expect(fight(steps).report).toMatchObject({
    won: false,
    shadow: "other",
    hero: { enemies: 8, woundsGiven: 0 },
  });
});

test("an opponent that the hero's special action defeats counts too", () =>
  expect(
    fight(["ace does trap", "pick rat 1", "old attacks boss", "old rolls 6"]).report.hero.enemies,
  ).toBe(4));

test("friends unconscious at the ending are eliminated, and a loss of 2 is an exceptional wound", () => {
  const steps = [
    ...WAIT,
    "pick old",
    "old rolls 0",
    "pal waits",
    "ace waits",
    "pick ace",
    "ace rolls 0",
  ];
  expect(fight(steps).report).toMatchObject({
    shadow: "alive",
    hero: { friends: 54, woundsTaken: 1, unwounded: false, killedBy: null, companionsKilled: [] },
  });
});

test("a hero unconscious at a defeat is killed", () => {
  const struck = ["pick ace", "ace rolls 0"];
  const steps = [...WAIT, ...struck, "old waits", "pal waits", "ace waits", ...struck];
  expect(fight(steps).report.hero).toMatchObject({ killedBy: "character", woundsTaken: 1 });
});
