import { describe, expect, it } from "vitest";
import { POLICIES } from "../../analysis/simulate/policies/index.ts";
import { wilson } from "../../analysis/simulate/statistics.ts";
import { simulate } from "../support/simulation.ts";

const rate = (script, options = {}) => simulate(script, options).rate;

function expectChance(findings, chance) {
  const [low, high] = wilson(findings);
  expect(low - 0.02).toBeLessThan(chance);
  expect(high + 0.02).toBeGreaterThan(chance);
}

describe.each([...POLICIES.keys()])("%s", (policy) => {
  const play = (script) => simulate(script, { policy, games: 600 });

  it("leaves what is drawn to chance", () => {
    const lose = `\n          end defeat "No"`;
    expectChance(
      play(`
      variable culprit
        vane
        moss
        reed
      scene a
        set culprit at random
        if culprit is vane${lose}`),
      2 / 3,
    );
    expectChance(
      play(`
      item mark
      scene a
        the start player gains mark
        pick a random hero
          if the hero has mark
            end defeat "No"`),
      1 / 2,
    );
    expectChance(
      play(`
      counter pot
      scene a
        add 2d6 to pot
        if [pot = 7]${lose}`),
      5 / 6,
    );
    expectChance(play(`scene a\n  secret roll d4\n    1\n      end defeat "No"\n    2-4`), 3 / 4);
  });

  it("never takes a locked option, and picks an allowed number of heroes", () => {
    const { rate } = play(`
      counter picked
      scene a
        choice "Door"
          option "Open it" needs [picked > 0]
            end defeat "Locked"
          option "Go round"
        pick 1 to 2 heroes
          add 1 to picked
        if [picked < 1] or [picked > 2]
          end defeat "Miscounted"`);
    expect(rate).toBe(1);
  });

  it("counts a neutral ending as no win, no defeat and no unfinished game", () => {
    const { wins, unfinished, scenes, endings } = play(`scene a\n  end "Adrift"`);
    expect([wins, unfinished, scenes[0].defeats]).toEqual([0, 0, 0]);
    expect(endings).toContainEqual({ result: "neutral", title: "Adrift", games: 600 });
  });
});

describe("the sensible policy", () => {
  it("keeps off an option until it has the clue, and then prefers it", () => {
    const script = (first, wanted, other) => `
      scene a
        ${first}
        choice "Who?"
          option "Accuse" unwise unless clue
            ${wanted}
          option "Wait"
            ${other}`;
    expect(rate(script("set clue", "", 'end defeat "Slow"'))).toBe(1);
    expect(rate(script("clear clue", 'end defeat "Rash"', ""))).toBe(1);
  });

  it("changes its weapon once an attack has done nothing", () => {
    const script = `
      hero knight
        stamina 4, fate 0
        skills 30, close combat 60
      opponent ghost
        defense 1, stamina 1
        immune to close combat
      scene a
        combat haunt
          fight 1 ghost
          when [turn > 2]
            end defeat "Too slow"`;
    expect(rate(script, { party: ["knight"] })).toBe(1);
  });

  it("picks the heroes whom a card helps", () => {
    const script = `
      item salve
        action "Share it" once
          pick 1 to 2 heroes
            the hero gains 3 stamina
      scene a
        the start player gains salve
        the start player loses 4 stamina
        choice "On?"
          option "On"
        if any hero has salve
          for each hero
            if [stamina < 4]
              end defeat "Hurt"`;
    expect(rate(script, { party: ["ann", "ben", "cat"] })).toBe(1);
  });

  it("values a card by a number's value for this party's size", () => {
    const script = `
      number healing -3
        4 for 2 heroes
      item salve
        action "Rub it in" once
          one hero gains healing stamina
      scene a
        the start player gains salve
        the start player loses 4 stamina
        choice "On?"
          option "On"
        for each hero
          if [stamina < 5]
            end defeat "Hurt"`;
    expect(rate(script)).toBe(1);
  });
});

it("sensible players ask no unwise question, and pay for one only once in a visit", () => {
  const script = `
    counter tips
    scene lodge
      each hero gains 9 gold
      conversation porter
        ask "Insult him" unwise
          end defeat "Thrown out"
        ask "The safe?" unwise unless [tips = 1]
          set told
        ask "Tip him" for 1 gold
          add 1 to tips
      if not told or [tips > 1]
        end defeat "No"`;
  expect(rate(script)).toBe(1);
});
