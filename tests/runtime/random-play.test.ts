import { describe, expect, test } from "vitest";
import { answer } from "../../runtime/game/answer.ts";
import { loadScript } from "../../runtime/game/script.ts";
import { startGame } from "../../runtime/game/start.ts";
import { below, seededChance } from "../../runtime/odds/dice.ts";
import { newSession, openSession, play } from "../../runtime/saves/session.ts";
import {
  oneOf,
  partySizes,
  randomAnswer,
  randomOverride,
  randomSetup,
} from "../support/random-play.ts";
import { adventuresIn, compileProjectFile } from "../support/scripts.ts";

const SMALL = ["tests/examples", "docs/cookbook"].flatMap(adventuresIn);

function outOfRange({ members, combat }) {
  const holders = [...members, ...(combat?.foes ?? [])];
  return holders.filter(
    ({ stamina, maxStamina, fate = 0, gold = 0, xp = 0 }) =>
      !(stamina >= 0 && stamina <= maxStamina && fate >= 0 && gold >= 0 && xp >= 0),
  );
}

describe.each([...SMALL, ...adventuresIn("adventures")])("%s", (path) => {
  const adventure = compileProjectFile(path);
  const script = loadScript(adventure);

  test("a wordless game has every event but text and handouts", () => {
    const eventsOf = (wordless) => {
      const [events, chance] = [[], seededChance(1)];
      const setup = randomSetup(adventure, adventure.party.min, chance);
      const game = startGame(script, setup, { listener: (event) => events.push(event), wordless });
      for (let given; (given = randomAnswer(game, chance));) answer(game, given);
      return events;
    };
    expect(eventsOf(true)).toEqual(
      eventsOf(false).filter(({ kind }) => kind !== "text" && kind !== "shown"),
    );
  });

  test("random play at every party size ends, keeps every stat in range and replays to the same state", () => {
    for (const heroes of partySizes(adventure)) {
      for (let seed = 0; seed < 12; seed++) {
        const chance = seededChance(heroes * 100 + seed);
        const setup = randomSetup(adventure, heroes, chance);
        const game = startGame(script, setup);
        const answers = [];
        for (
          let given;
          (given = randomAnswer(game, chance)) && answers.length < 50_000;
          answers.push(given)
        ) {
          if (!answer(game, given) || outOfRange(game.state).length > 0)
            expect.fail(`seed ${seed}, ${heroes} heroes: ${JSON.stringify(given)}`);
        }
        expect(game.question.kind).toBe("ended");
        const replay = startGame(script, setup);
        for (const given of answers) answer(replay, given);
        expect(replay.state).toEqual(game.state);
      }
    }
  });

  test("an illegal answer is refused and changes nothing", () => {
    const chance = seededChance(1);
    const game = startGame(script, randomSetup(adventure, adventure.party.min, chance));
    const seen = [];
    let refused = 0;
    for (let given; (given = randomAnswer(game, chance)) && seen.length < 300;) {
      seen.push(given);
      const earlier = chance() < 0.3 ? randomOverride(game, chance) : oneOf(chance, seen);
      const field = oneOf(
        chance,
        Object.keys(earlier).filter((key) => typeof earlier[key] === "number"),
      );
      const before = JSON.stringify(game.state);
      if (
        answer(
          game,
          field
            ? { ...earlier, [field]: oneOf(chance, [-2, 0.5, 1e10, NaN]) }
            : { kind: "die", value: -1 },
        )
      )
        continue;
      refused++;
      expect(JSON.stringify(game.state)).toBe(before);
      answer(game, given);
    }
    expect(refused).toBeGreaterThan(0);
  });
});

describe.each(SMALL)("%s", (path) => {
  const adventure = compileProjectFile(path);

  test("a game saved and restored at each step, with random overrides by the narrator, is the same game", () => {
    for (const heroes of partySizes(adventure)) {
      const chance = seededChance(heroes);
      const setup = { ...randomSetup(adventure, heroes, chance), paced: below(chance, 2) === 0 };
      const game = startGame(loadScript(adventure), setup);
      let session = newSession(adventure, setup);
      for (let step = 0; step < 80; step++) {
        const given = chance() < 0.12 ? randomOverride(game, chance) : randomAnswer(game, chance);
        if (!given) break;
        const next = play(session, given);
        expect(next !== null).toBe(answer(game, given));
        if (!next) continue;
        const stored = JSON.stringify({
          ...next.save,
          journal: next.save.journal.slice(-1),
          cursor: 1,
        });
        const opened = openSession(adventure, JSON.parse(stored));
        expect(opened.fault).toBeUndefined();
        session = opened.session;
        expect(session.notice).toBeNull();
        expect(session.game.state).toEqual(game.state);
      }
    }
  });
});
