import { expect, test } from "vitest";
import { passes, playSteps, refusesLast } from "../support/scripts.ts";

const MOVES = `
  condition strong
    +3 dice on strength
  item draught
    action "Drink" 2 times
      the hero gains strong until used
  scene a
    challenge each strength [4]
      failure
        one hero loses 1 stamina`;

test("Free moves: before a roll, which is then worked out afresh", () => {
  passes(
    MOVES,
    "given ann has draught; given ben stamina 0; ann uses draught; ben revives; ann rolls 4 of 13; ben rolls 4; expect ann lacks strong",
  );
});

test("Free moves: never between a roll and its result", () => {
  refusesLast(MOVES, "given ann has draught; ben rolls 4; ann uses draught");
  refusesLast(MOVES, "given ann has draught; ann rolls 0; ben rolls 0; ann uses draught");
});

const POST = `
  opponent post
    defense 2, stamina 2
    targets nobody`;

test("The unconscious: they can be picked and their cards' blocks run, but they use no action", () => {
  const script = `
    ability dream
      when gained
        the hero gains 1 gold
      action "Snore"
        > Zzz.
    scene a
      one hero gains dream`;
  passes(script, "given ben stamina 0; pick ben; expect ben gold 1");
  refusesLast(script, "given ben stamina 0; pick ben; ben uses dream");
});

test("The unconscious: falling clears a lost action, and they cannot lose one", () => {
  const script = (lines) =>
    `${POST}\n  scene a\n    combat c\n      fight 1 post\n      action trick\n${lines.map((line) => `        each other hero ${line}\n`).join("")}`;
  passes(
    script(["loses next action", "loses 5 stamina", "gains 1 stamina"]),
    "ann does trick; expect [turn = 1]; ben waits",
  );
  passes(
    script(["loses 5 stamina", "loses next action", "gains 1 stamina"]),
    "ann does trick; expect [turn = 1]; ben waits",
  );
});

test("The unconscious: a hero healed while waiting on a boost gets nothing more from it", () => {
  const script = `${POST}\n  scene a\n    combat c\n      fight 1 post\n      action heal\n        each other hero gains 2 stamina`;
  passes(
    script,
    "given ann stamina 0; ann revives; ben does heal; expect [turn = 2]; expect ann stamina 2",
  );
});

test("Modifiers: those on a skill apply to attacks and defences, and cards of one name count once", () => {
  const script = `
    item ring
      +1 die on close combat or toughness
      +2 dice on defence
    opponent ogre
      attack 3 vs toughness, damage 1
      defense 3, stamina 9
    scene a
      each hero gains ring
      each hero gains ring
      combat c
        fight 1 ogre`;
  passes(script, "party ann; ann attacks; ann rolls 3 of 11; ann rolls 3 of 13");
});

const copies = (kind, lines) => `${POST}
  ${kind} coin
    action "Toss" 2 times
      > Heads.
    when gained
      the hero gains 1 gold
    when lost
      the hero gains 1 xp
  scene a
${lines.map((line) => `    ${line}\n`).join("")}`;

test("Copies: an item's add up, each with its own uses, and one whose last use is spent is gone", () => {
  const two = copies("item", ["each hero gains coin", "each hero gains coin"]);
  passes(
    two,
    `expect ann gold 2; ${"ann uses coin;".repeat(3)} expect ann has coin; expect ann xp 1; ann uses coin; expect ann lacks coin; expect ann xp 2`,
  );
});

test("Copies: a second ability does nothing, and a card held from the start sets nothing off", () => {
  passes(
    copies("ability", ["each hero gains coin", "each hero loses coin"]),
    "given ann has coin; expect ann gold 0; expect ben gold 1; expect ann lacks coin",
  );
});

test("Copies: `loses` takes the oldest", () => {
  const script = copies("item", [
    "each hero gains coin",
    `choice "On?"`,
    `  option "On"`,
    "each hero loses coin",
  ]);
  passes(
    script,
    `given ann has coin; ann uses coin; choose "On"; ann uses coin; expect ann has coin`,
  );
});

test("Copies: `when lost` runs on expiry, and `until end of combat` gained outside one lasts through the next", () => {
  const script = (end) =>
    copies("item", [
      `each hero gains coin until end of ${end}`,
      "combat c",
      "  fight 1 post",
      `choice "On?"`,
      `  option "On"`,
    ]);
  passes(
    script("turn"),
    "party ann; expect ann has coin; ann waits; expect ann lacks coin; expect ann xp 1",
  );
  passes(
    script("combat"),
    "party ann; ann waits; expect ann has coin; ann attacks; ann rolls 4; expect ann lacks coin; expect ann xp 1",
  );
  passes(
    script("scene"),
    `party ann; ann attacks; ann rolls 4; expect ann has coin; choose "On"; expect ann lacks coin`,
  );
});

test("Copies: `until used` lasts for one roll that it changes", () => {
  const script = `
    condition calm
      +2 dice on willpower
    scene a
      start player gains calm until used
      challenge strength [1]
      challenge willpower [1]
      challenge willpower [1]`;
  passes(script, "ann rolls 1 of 10; ann rolls 1 of 12; ann rolls 1 of 10");
});

test("An act's end runs the cards' blocks, then takes what lasts until then, and renews uses", () => {
  const script = `
    ability pray
      action "Pray" once per act
        the hero gains 1 xp
    condition fever
      at end of act
        the hero loses 9 stamina
    act 1
    scene a
      each hero gains fever until end of act
      choice "On?"
        option "On"
    act 2`;
  passes(
    script,
    `given ann has pray; ann uses pray; choose "On"; expect ben stamina 1; expect ben lacks fever; ann uses pray; expect ann xp 2`,
  );
  refusesLast(script, "given ann has pray; ann uses pray; ann uses pray");
});

test("Nobody there: `one …` with no candidate does nothing, and so does losing a card not held", () => {
  passes(
    copies("item", [
      "each hero loses coin",
      "one hero with coin gains 1 gold",
      "pick one hero with coin",
      "  set picked",
    ]),
    "expect ann xp 0; expect ann gold 0; expect not picked",
  );
});

test("Coming back: narrator actions, `once` options and a card's uses count over the whole game", () => {
  const script = `
    ability wish
      action "Wish" once
        > Done.
    scene a
      each hero loses wish
      each hero gains wish
      narrator action rain
        > Rain.
      choice "Again?"
        option "Once" once
          go to a
        option "Again"
          go to a
        option "On"`;
  refusesLast(script, `choose "Again"; narrator takes rain; choose "Again"; narrator takes rain`);
  refusesLast(script, `choose "Once"; choose "Once"`);
  refusesLast(script, `ann uses wish; choose "Again"; ann uses wish`);
});

test("Coming back: a special action's limits start afresh with each combat", () => {
  const script = `${POST}\n  scene a\n    combat c\n      fight 1 post\n      action restart once\n        go to a`;
  passes(script, "ann does restart; ann does restart");
});

test("Defaults: gold and XP start at 0; outside combat the turn and opponents' numbers are 0; dividing by 0 gives 0", () => {
  const script = `${POST}\n  counter c\n  scene a\n    > {turn} {number of post} {stamina of post} {7 / c} {7 / 2} {1 - 5} {min(3, max(heroes, 1))}`;
  passes(script, `expect ann gold 0; expect ann xp 0; expect read "0 0 0 0 4 0 2"`);
});

test("A counter stays within 0 and its maximum", () => {
  passes(
    `counter c max 5\nscene a\n  add 9 to c\n  > {c}\n  take 7 from c\n  > {c}\n  set c to 3`,
    `expect read "5 0"; expect [c = 3]`,
  );
});

test("A choice with no option open is skipped, and a table runs the row of its die", () => {
  const script = `scene a\n  choice "Never"\n    option "No" if asked\n  set asked\n  roll 2d6\n    2-6\n      set low\n    7-12\n      set high`;
  passes(script, "die 7; expect high and not low");
  refusesLast(script, "die 1");
});

test("In a group the other heroes finish first, and the first jump wins", () => {
  const script = `
    scene a
      challenge each strength [3]
        success
          for each hero
            the hero gains 1 xp
          the hero gains 1 gold
          end victory "Late"
        failure
          go to rest
          the hero gains 9 gold`;
  passes(
    script,
    "ann rolls 0; ben rolls 3; expect scene rest; expect ann gold 0; expect ben gold 1; expect ann xp 1",
  );
});

test.each([
  ["a loop of scenes", `scene a "The Loop"\n  > Again.\n  go to a`],
  [
    "cards that set each other off",
    `condition x "The Loop"\n  when gained\n    the hero loses x\n  when lost\n    the hero gains x\nscene a\n  each hero gains x`,
  ],
  [
    "a combat in which nobody acts",
    `${POST}\n  scene a "The Loop"\n    combat c\n      fight 1 post\n      at start of turn\n        each hero loses next action`,
  ],
])("Runaway scripts: %s stops with a message that names the place", (_, script) => {
  const { game, failure } = playSteps(script, "");
  expect(game.question).toEqual({ kind: "halted", reason: "runaway", place: "The Loop" });
  expect(failure.found).toContain('"The Loop" after 100000 statements');
  passes(script, "expect stuck");
});
