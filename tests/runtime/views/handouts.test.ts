import { describe, expect, test } from "vitest";
import { check } from "../../../analysis/check.ts";
import { memoryHost } from "../../../compiler/host.ts";
import { plainText } from "../../../runtime/game/reading.ts";
import { packHeroes } from "../../../runtime/saves/hero-file.ts";
import { logOf, newSession, openSession, play, undo } from "../../../runtime/saves/session.ts";
import { playersView } from "../../../runtime/views/players.ts";
import { PIXEL } from "../../support/adventures.ts";
import { dedent } from "../../support/scripts.ts";

const DRESSED = dedent(`
  adventure test "Test"
  hero ann "Ann"
    skills 10
    picture "ann.png" // dress
    icon crossbow // dress
  counter hour starts at 3
  character vane "Lord Vane" // dress
    > Tall. // dress
    ! VOICE // dress
    picture "vane.png" // dress
  handout letter "The Letter" // dress
    > Come at {hour}. // dress
    ! FORGED // dress
  map village "The Village" // dress
    picture "village.png" // dress
    fog // dress
    place church "The Church" at 30%, 40% // dress
    place pond "The Pond" at 75%, 70% // dress
    place crypt "The Crypt" at 5, 95 // dress
  scene porch
    at church // dress
    picture "porch.png" // dress
    > A door opens.
    vane says // dress
      > "For you." // dress
    show letter // dress
    > He goes.
    add 1 to hour
    choice "Now?"
      option "Look"
        show village // dress
        reveal pond // dress
    choice "Then?"
      option "On"
  scene bank
    at pond // dress
    > Mud.
    end victory`);

const PICTURES = Object.fromEntries(
  ["ann", "vane", "village", "porch"].map((name) => [`${name}.png`, PIXEL]),
);
const compiled = (text) => check("a.adv", memoryHost({ ...PICTURES, "a.adv": text }));
const { adventure } = compiled(DRESSED.replaceAll(" // dress", ""));

const GO_ON = { kind: "continue" };
const CHOOSE = { kind: "choose", option: 0 };
const ANSWERS = [GO_ON, GO_ON, GO_ON, CHOOSE, CHOOSE];
const after = (steps, of = adventure) =>
  ANSWERS.slice(0, steps).reduce(play, newSession(of, { party: ["ann"], paced: true }));
const viewOf = (session) => playersView(session.game, logOf(session));
const reopened = ({ save }, of = adventure) =>
  openSession(of, JSON.parse(JSON.stringify(save))).session;

describe("the players' view", () => {
  test.each([
    ["Lord Vane", 1],
    ["vane.png", 1],
    ["The Letter", 2],
    ["Come at", 2],
    ["village.png", 4],
    ["The Church", 4],
    ["The Pond", 4],
    ["The Crypt", -1],
    ["VOICE", -1],
    ["FORGED", -1],
  ])("first holds %s after %i steps", (words, steps) => {
    const views = [0, 1, 2, 3, 4, 5].map((count) => JSON.stringify(viewOf(after(count))));
    expect(views.findIndex((view) => view.includes(words))).toBe(steps);
  });

  test("keeps a handout as it was when it was shown", () =>
    expect(plainText(viewOf(after(5)).folder[0].prose)).toBe("Come at 3."));

  test("has the last handout open until the scene ends", () =>
    expect([1, 2, 4, 5].map((steps) => viewOf(after(steps)).openHandout)).toEqual([
      null,
      "letter",
      "village",
      null,
    ]));

  test.each([
    ['scene b\n  > Mud.\n  choice "On?"\n    option "On"\n  end victory'],
    ["  combat rats\n    > A rat.\n    fight 1 rat\n  end victory"],
  ])("keeps up a handout that is shown last, until something has happened: %j", (next) => {
    const { adventure: of } = compiled(
      [
        'adventure "T"\nhero ann\n  skills 10\nhandout letter\n  > Come.',
        "opponent rat\n  attack 1 vs reflexes, damage 1\n  defense 1, stamina 1",
        "scene a\n  > Here.\n  show letter",
        next,
      ].join("\n"),
    );
    expect([0, 1, 2].map((steps) => viewOf(after(steps, of)).openHandout)).toEqual([
      null,
      "letter",
      null,
    ]);
  });

  test("follows the party over the map", () => {
    const here = (steps) => viewOf(after(steps)).folder[1].map.places.filter((one) => one.here);
    expect([...here(4), ...here(5)].map(({ title }) => title)).toEqual(["The Church", "The Pond"]);
  });

  test("gives a handout back on undo", () => expect(viewOf(undo(after(2))).folder).toEqual([]));
});

describe("a save", () => {
  test.each([0, 1, 2, 3, 4, 5])("resumes at the same words after %i steps", (steps) => {
    const session = after(steps);
    expect(reopened(session).game.state).toEqual(session.game.state);
    expect(viewOf(reopened(session))).toEqual(viewOf(session));
  });

  test("resumes in place when all this is added, or taken away", () => {
    const plain = compiled(DRESSED.replace(/.*\/\/ dress\n/g, "")).adventure;
    const early = play(play(newSession(plain, { party: ["ann"], paced: true }), GO_ON), CHOOSE);
    for (const session of [reopened(early), reopened(after(4), plain)]) {
      expect(session.notice).toBeNull();
      expect(session.game.question.statement.title).toBe("Then?");
    }
  });
});

test("a hero who is carried elsewhere keeps the icon, and leaves the picture", () => {
  const [{ hero }] = packHeroes(after(5).game).file.heroes;
  expect([hero.icon, hero.picture]).toEqual([{ name: "crossbow" }, undefined]);
});

test.each([
  ['picture "porch.png"', 'picture "gone.png"', "missing-image"],
  ['picture "porch.png"', 'picture "porch.docx"', "not-an-image"],
  ['picture "porch.png"', 'picture "../porch.png"', "image-outside"],
  ["icon crossbow", "icon crosbow", "unknown-icon"],
  ["75%, 70%", "175%, 70%", "out-of-range"],
  ["place crypt", "place letter", "duplicate-name"],
  ["show village", "show pond", "unknown-handout"],
  ["reveal pond", "at pond", "out-of-order"],
  ["vane says", "ann says", "unknown-character"],
])("%s, changed to %s, gets %s on its line", (before, changed, code) => {
  const text = DRESSED.replace(before, changed);
  const line = text.split("\n").findIndex((one) => one.includes(changed)) + 1;
  expect(compiled(text).diagnostics).toMatchObject([{ code, line }]);
});

test("a handout that names the hero is shown only where there is one", () =>
  expect(compiled(DRESSED.replace("{hour}", "{hero}")).diagnostics).toContainEqual(
    expect.objectContaining({ code: "no-hero" }),
  ));
