import { expect, test } from "vitest";
import { passes, refusesLast } from "../support/scripts.ts";

test("A pick makes `the hero`, and `another` leaves out the present one", () => {
  const script = `scene a\n  pick one hero\n    pick another conscious hero\n      > {hero} catches.`;
  passes(script, `party ann, ben, cat; given cat stamina 0; pick ann; expect read "Ben catches."`);
  refusesLast(script, "party ann, ben, cat; pick ann; pick ann");
});

test.each([
  [7, "great"],
  [6, "great"],
  [5, "good"],
  [4, "good"],
  [3, "bad"],
  [2, "bad"],
  [1, "awful"],
  [0, "awful"],
])("Margins: %i successes against 4 are only %s", (successes, word) => {
  const blocks = [
    ["success", "good"],
    ["success by 2", "great"],
    ["failure by 3", "awful"],
    ["failure", "bad"],
  ];
  const script = `scene a\n  > (\n  challenge strength [4]\n${blocks.map(([head, text]) => `    ${head}\n      > ${text}\n`).join("")}  > )`;
  passes(script, `ann rolls ${successes}; expect read "( ${word} )"`);
});

test.each(["each", "joint"])(
  "Best and worst of a challenge %s run last, and ties go clockwise from the Start player",
  (by) => {
    const script = `scene a\n  challenge ${by} strength [1]\n    best\n      > Best {hero}.\n    worst\n      > Worst {hero}.\n    success\n      > Yes.`;
    passes(
      script,
      `party ann, ben, cat, dan; given start player cat
    ann rolls 5; ben rolls 1; cat rolls 1; dan rolls 5; expect read "Yes. Best Dan. Worst Cat."`,
    );
  },
);

test("An interlude comes back, keeps the hero, and is never read into", () => {
  const script = `scene a\n  pick one hero\n    play nap\n  > Back.\ninterlude nap\n  > {hero} naps.\n  the hero gains 1 gold`;
  passes(script, `pick ben; expect read "Ben naps. Back."; expect ben gold 1; expect scene rest`);
});

test("A `go to` inside an interlude does not come back, ends the combat and ends the act", () => {
  const script = `
    interlude flight
      go to rest
    opponent post
      defense 2, stamina 2
      targets nobody
    act 1
    scene a
      combat c
        fight 1 post
        action flee
          play flight
          set back
      set back
    act 2`;
  passes(
    script,
    "ann does flee; expect scene rest; expect not back; expect [turn = 0]; expect ann fate 8",
  );
});

test("A priced option is open only if a hero can pay, and the payer is the hero", () => {
  const script = `scene a\n  choice "Gate"\n    option "Bribe" for 10 gold\n      > {hero} pays.\n    option "Wait"`;
  refusesLast(script, `given ann gold 9; given ben gold 9; choose "Bribe"`);
  passes(script, `given ben gold 12; choose "Bribe"; expect read "Ben pays."; expect ben gold 2`);
  passes(
    script,
    `given ann gold 10; given ben gold 12; choose "Bribe"; pick ann; expect ann gold 0; expect ben gold 12`,
  );
});

const arena = (lines) => `
  ability shield
    guard for 1 fate
  ability luck
    reroll on all once
  ability storm
    attack with 12 dice on each opponent
  item axe
    +1 damage dealt
  item bane
    +2 damage dealt if against troll
  item smite
    +2 damage dealt once
  item mail
    -1 damage taken
  ability brace
    -2 damage taken for 1 fate
  ability hide
    -1 damage taken
  condition dazed
    -2 attack
    -9 defense
  companion mule "Mule"
    stamina 3
    skills 6
  opponent troll
    attack 4 vs reflexes, damage 3
      or defend with toughness [2]
        success
          the hero loses 1 fate
    defense 3, stamina 9
  opponent rat
    defense 2, stamina 1
    horde
    targets nobody
  opponent wolf
    attack 3 vs reflexes, damage 2
    defense 2, stamina 9
    targets mule
  scene a
    combat c
${lines.map((line) => `      ${line}\n`).join("")}`;

const TROLL = arena(["fight 1 troll"]);
const RATS = arena(["fight 9 rat"]);

test("`when` runs once, just before the end is checked", () => {
  const script = arena(["fight 1 rat", "when rat defeated", "  fight 1 rat"]);
  passes(
    script,
    "ann attacks; ann rolls 2; expect [number of rat = 1]; ben attacks rat 2; ben rolls 2; expect scene rest",
  );
});

test("Guard takes an attack before the roll, and the guard may pick the second defence", () => {
  const waiting = "given ben has shield; ann waits; ben waits";
  passes(
    TROLL,
    `${waiting}; ben uses shield; ben rolls 2 on toughness; expect ben fate 3; expect ann fate 5`,
  );
  passes(
    TROLL,
    `${waiting}; ben uses shield; ben rolls 1 on toughness; expect ben stamina 2; expect ann stamina 5`,
  );
  refusesLast(TROLL, `${waiting}; ann rolls 0; ben uses shield`);
  refusesLast(TROLL, "given ann has shield; ann waits; ben waits; ann uses shield");
});

test("Damage changes come on top of a severe hit, and never turn a miss into a hit", () => {
  passes(
    TROLL,
    "given ann has axe; given ann has bane; ann attacks; ann rolls 6; expect troll 1 stamina 4",
  );
  passes(TROLL, "given ann has axe; ann attacks; ann rolls 2; expect troll 1 stamina 9");
  passes(
    arena(["fight 1 troll", "each troll gains hide"]),
    "ann attacks; ann rolls 3; ben attacks; ben rolls 9; expect troll 1 stamina 7",
  );
});

test("Damage changes fell more of a horde, which still loses 3 at most", () => {
  passes(
    RATS,
    "given ann has axe; given ann has bane; ann attacks; ann rolls 2; expect [number of rat = 7]",
  );
  passes(RATS, "given ann has axe; ann attacks; ann rolls 6; expect [number of rat = 6]");
});

test("A damage change with a price or a limit is an offer, and damage stops at 0", () => {
  passes(
    TROLL,
    "given ann has smite; ann attacks; ann rolls 3; expect troll 1 stamina 8; expect ann has smite",
  );
  passes(
    TROLL,
    "given ann has smite; ann attacks; ann rolls 3; ann uses smite; expect troll 1 stamina 6; expect ann lacks smite",
  );
  const struck = "party ann; given ann stamina 4; given ann has brace";
  passes(
    TROLL,
    `${struck}; ann waits; ann rolls 0; ann uses brace; expect ann stamina 3; expect ann fate 4`,
  );
  passes(
    arena(["fight 1 wolf"]),
    `${struck}; given ann has mail; ann waits; ann rolls 0; ann uses brace; expect ann stamina 4`,
  );
});

test("An opponent's card changes its attack and defense, to no less than 1", () => {
  passes(
    arena(["fight 1 troll", "each troll gains dazed"]),
    "party ann; ann attacks; ann rolls 4; ann rolls 2; expect troll 1 stamina 5; expect ann stamina 5",
  );
});

test("A reroll takes the misses, those of a push included, and a push may follow it", () => {
  const short = "given ann has luck; given ann close combat 2; ann attacks; ann rolls 1";
  passes(TROLL, `${short}; ann pushes 1; ann uses luck rolling 3; expect troll 1 stamina 8`);
  refusesLast(TROLL, `${short}; ann pushes 1; ann uses luck rolling 4`);
  refusesLast(TROLL, `${short}; ann uses luck rolling 2`);
  passes(TROLL, `${short}; ann uses luck rolling 1; ann pushes 1; expect troll 1 stamina 8`);
});

test("An area attack is one roll against each Defense, and a horde still loses 3 at most", () => {
  const script = arena(["fight 2 troll", "fight 9 rat"]);
  passes(
    script,
    "given ann has storm; ann attacks with storm; ann rolls 7 of 12; expect [stamina of troll = 14]; expect [number of rat = 6]",
  );
  passes(
    script,
    "given ann has storm; ann attacks with storm; ann rolls 1; ann pushes 1; expect [stamina of troll = 18]; expect [number of rat = 6]",
  );
});

const ESCORT = arena([
  "mule joins",
  "fight 1 wolf",
  "action tend",
  "  one hero gains 1 stamina",
  "action trip",
  "  each hero loses 9 stamina",
]);

test("A companion defends, can be healed and guarded, and is not one of the heroes", () => {
  passes(
    ESCORT,
    "ann waits; ben waits; mule rolls 0 of 6; expect mule stamina 1; expect [heroes = 2]; ben does tend; pick mule; expect mule stamina 2",
  );
  passes(
    ESCORT,
    "given ben has shield; ann waits; ben waits; ben uses shield; ben rolls 3; expect mule stamina 3",
  );
  refusesLast(ESCORT, "ann waits; ben waits; mule rolls 2; mule pushes 1");
});

test("Once a companion is defeated, its attackers turn to the heroes", () => {
  passes(
    ESCORT,
    "party ann; ann waits; mule rolls 0; ann waits; mule rolls 0; expect mule defeated and mule is here; ann waits; ann rolls 3",
  );
});

test("A conscious companion does not save a party that is down", () => {
  const game = passes(
    ESCORT,
    "party ann; ann does trip; mule rolls 3; expect defeat; expect mule stamina 3",
  );
  expect(game.question.title).toBeNull();
});

const GIFT = `
  ability wit
  item flask
    action "Sip" 2 times
      > Ah.
    when lost
      > {hero} lets go.
    when gained
      > {hero} takes it.
  opponent post
    defense 2, stamina 2
    targets nobody
  scene a
    choice "On?"
      option "On"
    combat c
      fight 1 post`;

test("An item that is handed over keeps its uses, and runs `when lost` and `when gained`", () => {
  passes(
    GIFT,
    `given ann has flask; ann uses flask; ann gives flask to ben; expect read "Ann lets go. Ben takes it."; ben uses flask; expect ben lacks flask`,
  );
  refusesLast(GIFT, "given ann has wit; ann gives wit to ben");
});

test("Handing an item over takes the action in combat", () => {
  passes(
    GIFT,
    `given ann has flask; choose "On"; ann gives flask to ben; ben uses flask; expect [turn = 2]`,
  );
  refusesLast(GIFT, `given ben has flask; choose "On"; ben gives flask to ann`);
});
