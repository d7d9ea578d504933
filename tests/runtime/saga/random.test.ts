import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { openQuestion } from "../../../runtime/saga/agenda.ts";
import { answerSaga, startCampaign } from "../../../runtime/saga/campaign.ts";
import { checkOrder } from "../../../runtime/saga/finishable.ts";
import { plainSetup, setupOptions } from "../../../runtime/saga/setup-options.ts";
import { restoreCampaign, storeCampaign } from "../../../runtime/saga/stored.ts";
import { SAGA, scenario } from "../../support/campaign.ts";

const open = (options) => options.filter(({ refusals }) => refusals.length === 0);

function chance(seed) {
  const numbers = xoroshiro128plus(seed);
  const below = (limit) => uniformInt(numbers, 0, limit - 1);
  const any = (list) => list[below(list.length || 1)];
  return { below, any, some: (list) => list.filter(() => below(3) === 0) };
}

/** A bold answer, which may be illegal, and then one that the question says is legal. */
function answersTo(book, question, { below, any, some }) {
  const { player } = question;
  switch (question.kind) {
    case "setup": {
      const setup = plainSetup(book, player);
      if (!setup) return [{ kind: "retire" }];
      const bold = { ...setup };
      for (const part of ["mentor", "gift"]) {
        const options = setupOptions(book, player, bold, part);
        bold[part] = any(part === "gift" ? options : open(options))?.value ?? null;
      }
      return [bold, setup].map((each) => ({ kind: "begin", setup: each }));
    }
    case "scenario":
      return [
        { kind: "play", scenario: question.free ? null : any(open(question.options)).value.id },
      ];
    case "muster": {
      const company = some(open(question.company)).map(({ value }) => ({
        character: value,
        followers: 0,
      }));
      const rival = question.rivalKit && below(2) ? { carry: question.rivalKit.usual } : null;
      const last = question.notLast.length === 0 && below(2) === 0;
      const bold = { ...question.suggested, company: company.slice(0, 2), rival, last };
      return [bold, question.suggested].map((muster) => ({ kind: "muster", muster }));
    }
    case "stake":
      return [
        {
          kind: "stake",
          cards: Array.from({ length: question.limit }, () => any(question.cards).card),
        },
      ];
    case "report": {
      const [hero, rival = null] = question.sides.map((side) => ({
        ...question.blank.hero,
        enemies: below(150),
        friends: below(200),
        killedBy: any([null, null, null, "fighter", "character"]),
        companionsKilled: some(side.company),
        taken: side.stakes
          .slice(0, 2)
          .map(({ card, takers }) => ({ card, by: any(takers) ?? null })),
        recovered: some(some(side.recoverable)),
      }));
      const shadow = question.shadowFielded ? any(["hero", "other", "alive"]) : "alive";
      const won = question.shadowFielded ? shadow === "hero" : below(2) === 0;
      const bare = { ...hero, taken: [] };
      const reports = [
        { hero, rival },
        { hero: bare, rival: question.blank.rival },
      ];
      return reports.map((tallies) => ({ kind: "report", report: { won, shadow, ...tallies } }));
    }
    case "roll":
      return [
        {
          kind: "dice",
          values: Array.from({ length: question.dice }, () => 1 + below(question.sides)),
        },
      ];
    case "help":
      return [{ kind: "spend", xp: any([0, question.needed]) }];
    case "shadow-card":
      return [{ kind: "shadow-card", card: any(open(question.options)).value }];
    case "benefit":
      return [{ kind: "benefit", benefit: any(open(question.options)).value }];
    case "truce":
      return [{ kind: "buy", ...any(question.wares) }, { kind: "done" }];
    case "epilogue":
      return [{ kind: question.mayStandDown && below(4) === 0 ? "stand-down" : "new-hero" }];
  }
}

function playAtRandom(saga, mode, players, seed, steps) {
  const luck = chance(seed);
  let { book } = startCampaign(saga, mode, players);
  const chronicle = [];
  const gifts = [0, 0];
  for (let step = 0; step < steps; step++) {
    const question = openQuestion(book);
    const outcomes = answersTo(book, question, luck).map((answer) => answerSaga(book, answer));
    const outcome = outcomes.find(({ ok }) => ok);
    expect(outcome, `seed ${seed}: no legal step at ${question.kind}`).toBeDefined();
    for (const event of outcome.events.filter(({ kind }) => kind === "begun")) {
      gifts[event.player] = (event.number === 1 ? 0 : gifts[event.player]) + (event.gift ? 1 : 0);
    }
    expect(Math.max(...gifts)).toBeLessThan(2);
    expect(
      Math.min(...outcome.book.campaign.players.map(({ hero }) => hero?.xp ?? 0)),
    ).toBeGreaterThan(-1);
    chronicle.push(...outcome.events);
    const restored = restoreCampaign(
      saga,
      JSON.parse(JSON.stringify(storeCampaign(outcome.book, outcome.events))),
    );
    expect(restored.book?.campaign).toEqual(outcome.book.campaign);
    book = restored.book;
  }
  return chronicle;
}

test("seeded random sagas never reach no legal step, negative XP or a second gift", () => {
  const chronicle = Array.from({ length: 30 }, (_, seed) => {
    const players = seed % 2 ? ["ann"] : ["ann", "ben"];
    return playAtRandom(SAGA, seed < 26 ? "adventure" : "incarnation", players, seed, 200);
  }).flat();
  const seen = new Set(chronicle.map((event) => event.reason ?? event.kind));
  for (const kind of ["saga-won", "both-live", "hero-killed", "killed-by-another", "unpaid"]) {
    expect(seen).toContain(kind);
  }
  expect(chronicle.some((event) => event.kind === "begun" && event.number > 1)).toBe(true);
}, 120_000);

test("any order of scenarios that is accepted can be played without bending its rules", () => {
  const acts = [1, 1, 2, 2, 2, 2, 3];
  const { below, some } = chance(7);
  const entry = (act, index) =>
    scenario(String(index), act, { requires: some(some([..."012345"])), mustWin: below(2) === 0 });
  const orders = Array.from({ length: 80 }, () => acts.map(entry)).filter(
    (scenarios) => checkOrder(scenarios).length === 0,
  );
  expect(orders.length).toBeGreaterThan(5);
  for (const [seed, scenarios] of orders.entries()) {
    let [won, previous] = [[], null];
    for (const event of playAtRandom({ ...SAGA, scenarios }, "adventure", ["ann"], seed, 60)) {
      if (event.kind === "begun") [won, previous] = [[], null];
      if (event.kind !== "fought") continue;
      const { id, act, requires } = scenarios[event.scenario.id];
      expect(won).toEqual(expect.arrayContaining(requires));
      expect(act === 2 && id === previous).toBe(false);
      previous = id;
      if (event.won) won.push(id);
    }
  }
}, 120_000);
