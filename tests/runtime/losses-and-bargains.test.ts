import { describe, it } from "vitest";
import { passes, refusesLast } from "../support/scripts.ts";

describe("loses all", () => {
  const searched = (line, more = "") => `
    counter drops
    item rope
      when lost
        add 1 to drops
    item lamp
    ability nerve
    ${more}
    scene cell
      repeat 2 times
        each hero gains rope
      each hero gains lamp
      each hero gains nerve
      ${line}`;

  it("takes every copy, and runs `when lost` for each", () =>
    passes(
      searched("start player loses all rope"),
      "expect ann lacks rope; expect ann has lamp; expect [number of rope = 2]; expect [drops = 2]",
    ));
  it("takes the items, and nothing else", () =>
    passes(
      searched("each hero loses all items"),
      "expect not any hero has rope; expect ben lacks lamp; expect ben has nerve; expect [drops = 4]",
    ));
  it("means a card that is called `items`", () =>
    passes(searched("each hero loses all items", "item items"), "expect ann has rope"));
  it("means a card that is called `all`", () =>
    passes(searched("each hero loses all", "item all"), "expect ann has rope"));
  it("means a counter that is called `all`", () =>
    passes(
      `
      counter all starts at 1
      scene cell
        each hero gains 3 gold
        each hero loses all gold
        each hero loses all strength
        each hero loses all close combat`,
      "expect ann gold 2",
    ));
  it("takes an opponent's", () =>
    passes(
      `
      item club
      opponent ogre
        defense 1, stamina 1
      scene cave
        combat brawl
          fight 1 ogre
          the ogre gains club
          the ogre gains club
          the ogre loses all items`,
      "expect not any ogre has club",
    ));
});

describe("came from", () => {
  const house = `
    scene hall
      choice "Where?"
        option "Up"
          go to attic
    scene attic
      choice "Where?"
        option "Stay"
          go to attic
        option "Down" if came from hall
          go to hall`;

  it("holds for no scene at first", () => passes(house, "expect not came from hall"));
  it("holds for the last other scene", () =>
    passes(house, 'choose "Up"; choose "Stay"; choose "Down"; expect came from attic'));
  it("leaves a flag called `came` before `from turn`", () =>
    passes(
      `
      scene gate
        set came
        combat siege
          action knock needs came from turn 1
            end combat`,
      "ann does knock",
    ));
});

describe("a question with a price", () => {
  const porter = (clauses) => `
    counter tips
    item pass
    scene lodge
      each hero gains 2 gold
      conversation porter
        ask "Tip" ${clauses}
          add 1 to tips
          ${clauses.includes("party") ? "" : "the hero gains pass"}
        ask "Chat"`;

  it("is paid by the hero whom the table picks", () =>
    passes(porter("for 2 gold"), 'ask "Tip"; pick ben; expect ben gold 0; expect ben has pass'));
  it("is paid for and run each time, while anyone can pay", () =>
    passes(
      porter("for 2 gold"),
      'ask "Tip"; pick ben; ask "Tip"; expect [tips = 2]; expect hidden "Tip"',
    ));
  it("can come once", () =>
    refusesLast(porter("once, for 1 gold"), 'ask "Tip"; pick ann; ask "Tip"'));
  it("is locked while the party has too little", () =>
    passes(porter("for 3 party gold"), 'ask "Tip"; expect [party gold = 1]; expect locked "Tip"'));
});

it("a ware with `once` is gone for everyone, and stays gone", () =>
  passes(
    `
    item rope
    item lamp
    scene stall
      each hero gains 2 gold
      repeat 2 times
        shop
          sell rope for 1 gold once
          sell lamp for 1 gold`,
    'ann buys rope; expect hidden "Rope"; pass; expect hidden "Rope"; ben buys lamp',
  ));
