import { describe, expect, test } from "vitest";
import { ALONE, company, Table, taking, USUAL } from "../../support/campaign.ts";

const players = ["ann", "ben"];
const pair = (second = {}) => new Table({ players }).begin().begin(second);
const pick = (table, benefit) => table.to("benefit").answer({ kind: "benefit", benefit });
/** Ann has fought, and Ben has picked this for his own first battle. */
const favoured = (benefit, second) =>
  pick(pair(second).play("ford").report(), benefit).play("ford");
const duel = () =>
  pair()
    .play("ford")
    .muster({ rival: { carry: [] } });

describe("two players", () => {
  test("take turns as hero player and shadow player, each with a saga of their own", () => {
    const table = pick(pair().play("ford").report({ enemies: 30 }), "courage");
    expect(table.question).toMatchObject({ kind: "scenario", player: 1 });
    expect([0, 1].map((player) => table.hero(player).journey.act)).toEqual([2, 1]);
    expect([0, 1].map((player) => table.hero(player).xp)).toEqual([3, 0]);
    expect(table.answer({ kind: "pass" }).question.player).toBe(0);
  });
  test("one whose hero is dead may stand down, and the other plays on", () => {
    const table = pair().play("ford").report({ killedBy: "fighter" }).dice(1, 1);
    pick(table, "courage").answer({ kind: "stand-down" }).play("ford").report().to("scenario");
    expect(table.question).toMatchObject({ player: 1, mayPass: false });
  });
});

describe("the shadow player's hero", () => {
  test("can join the battle, with one staked card, and earn XP", () => {
    const table = duel().stake();
    expect(table.last("mustered").costs.shadow).toBe(30);
    expect(table.question).toMatchObject({ kind: "stake", player: 1, limit: 1 });
    table.stake("parry").report({ rival: { enemies: 20, ...taking("parry") } });
    expect([table.hero(1).xp, table.cards(1), table.hero(1).journey.act]).toEqual([
      2,
      ["parry"],
      1,
    ]);
  });
  test("can be killed by the other hero, and has its own resurrection", () => {
    const rival = { enemies: 60, killedBy: "character" };
    const table = duel().report({ enemies: 30, heroesKilled: 1, rival }).dice(2, 3);
    expect([table.hero(0).xp, table.hero(1).xp, table.hero(1).resurrections]).toEqual([5, 0, 1]);
  });
  test("is not on the hero's side too", () => {
    const table = pair({ hero: "elder", mentor: null }).play("ford");
    const joining = { rival: { carry: [] } };
    expect(table.refusals(table.mustering(joining))).toEqual(["one-part"]);
    expect(table.refusals(table.mustering({ ...joining, company: [] }))).toEqual([]);
  });
  test("needs a second player", () => {
    const table = new Table().begin().play("ford");
    expect(table.refusals(table.mustering({ rival: { carry: [] } }))).toEqual(["no-other-hero"]);
  });
});

describe("the shadow player's benefit", () => {
  const barred = (benefit, second) =>
    pair(second).play("ford").report().to("benefit").refusals({ kind: "benefit", benefit });
  test.each(["courage", "discipline"])("+ 1 %s; ruling: for one battle", (benefit) => {
    const table = favoured(benefit).to("report");
    expect([table.question.sides[0].benefits, table.hero(1).benefits]).toEqual([[benefit], []]);
  });
  test("Discipline is not for the Living-dead", () => {
    const wight = { hero: "wight", mentor: null, elixir: { kind: "artifact", id: "bone" } };
    expect(barred("discipline", wight)).toEqual(["benefit-barred"]);
  });
  test("+ 1 staked card", () => expect(favoured("stake").to("stake").question.limit).toBe(2));
  test("+ 10% XP", () => expect(favoured("xp").report({ enemies: 110 }).hero(1).xp).toBe(13));
  test("ruling: XP is doubled for having no mentor, and then raised by 10%", () =>
    expect(favoured("xp", { mentor: null }).report({ enemies: 30 }).hero(1).xp).toBe(2 * 3 + 1));
  test("a mana recovery roll is for mages and warrior-mages", () =>
    expect([barred("mana"), barred("mana", { hero: "mage" })]).toEqual([["benefit-barred"], []]));
  test("+ 1 on the next resurrection test: these add up, and a success spends them all", () => {
    const table = pick(favoured("resurrection").report(), "courage").play("mill").report();
    pick(table, "resurrection").play("mill").report({ enemies: 40, killedBy: "fighter" });
    expect(table.question.bonus).toBe(2);
    expect(table.dice(1, 2).hero(1).bonus).toBe(0);
  });
});

describe("Incarnation mode", () => {
  const start = () => new Table({ mode: "incarnation", players });
  const free = () => start().begin(ALONE).begin(ALONE);
  test("has no mentor, shadow, elixir, scenario or ally", () => {
    expect(start().refusals({ kind: "begin", setup: USUAL })).toEqual(
      Array(3).fill("adventure-only"),
    );
    expect(free().refusals({ kind: "play", scenario: "ford" })).toEqual(["adventure-only"]);
    const table = free().play(null);
    expect(table.refusals(table.mustering(company("friend")))).toEqual(["adventure-only"]);
  });
  test("has experience, up to 3 staked cards for each hero, and truces, but no benefit", () => {
    const table = free()
      .play(null)
      .muster({ rival: { carry: [] } });
    expect([table.question.limit, table.stake().question.limit]).toEqual([3, 3]);
    table.report({ enemies: 50 }).buy("parry");
    expect(table.refusals({ kind: "buy", card: "feint", for: "elder" })).toContain(
      "adventure-only",
    );
    expect([table.hero().xp, table.to("scenario").question.free]).toEqual([0, true]);
  });
});
