import { describe, expect, it } from "vitest";
import { passes, refusesLast } from "../support/scripts.ts";

describe("repeat until", () => {
  const knock = `
    counter knocks
    scene door
      repeat until [knocks >= 3]
        add 1 to knocks`;

  it("stops when the condition holds", () => passes(knock, "expect [knocks = 3]"));
  it("looks before the first time", () => passes(knock, "given knocks 5; expect [knocks = 5]"));

  it("with no condition, goes on until a jump", () =>
    passes(
      `
      counter knocks
      scene door
        repeat
          add 1 to knocks
          if [knocks = 70]
            go to rest`,
      "expect scene rest; expect [knocks = 70]",
    ));

  it("keeps the hero", () =>
    passes(
      `
      scene inn
        for each hero
          repeat until [gold >= 2]
            the hero gains 1 gold`,
      "expect ann gold 2; expect ben gold 2",
    ));
});

describe("go back", () => {
  const room = (id, to) => `
    scene ${id}
      choice "Where?"
        option "On"
          go to ${to}
        option "Stay"
          go to ${id}
        option "Back"
          go back`;
  const house = room("hall", "stairs") + room("stairs", "attic") + room("attic", "rest");

  it("leads to the last other scene", () =>
    passes(house, 'choose "On"; choose "On"; choose "Stay"; choose "Back"; expect scene stairs'));
  it("is undone by a second", () =>
    passes(house, 'choose "On"; choose "On"; choose "Back"; choose "Back"; expect scene attic'));
  it("starts the first scene again", () => passes(house, 'choose "Back"; expect scene hall'));

  it("leaves no trace in the state of a script without it", () =>
    expect(passes("scene hall\n  > Cold.", "expect scene rest").state).not.toHaveProperty(
      "previousScene",
    ));
});

describe("a conversation", () => {
  const talk = `
    counter goodbyes
    counter doors
    scene porch
      conversation maid
        ask "Who is in?" once
        ask "Nice hat"
        ask "Ugly hat"
          set offended
        ends when offended
          add 1 to doors
        closing
          add [doors + 1] to goodbyes
      choice "Knock?"
        option "Again"
          go to porch
        option "No"`;

  it("drops a question with once", () =>
    passes(talk, 'ask "Who is in?"; choose "Again"; expect hidden "Who is in?"'));
  it("runs its ending and then its closing, on each visit", () =>
    passes(talk, 'ask "Ugly hat"; expect [goodbyes = 2]; choose "Again"; expect [doors = 2]'));
});

describe("totals", () => {
  const packs = `
    total weight
    counter mine
    item anvil
      counts 5 as weight
    item nail
      counts 1 as weight
    scene forge
      each hero gains nail
      start player gains anvil
      start player gains anvil
      only heroes without anvil
        set mine to weight
      for each hero
        the hero gains [weight of the hero] gold`;

  it("count each copy, for the party, for those present and for one hero", () =>
    passes(
      packs,
      `expect [weight = 12]; expect [mine = 1]; expect ann gold 11; expect ben gold 1
       expect [number of anvil = 2]`,
    ));
});

describe("a bonus under a challenge", () => {
  it("goes by each hero who rolls", () => {
    const { question } = passes(
      `
      item clogs
      scene yard
        start player gains clogs
        set dark
        challenge each stealth [3]
          +2 dice if dark
          -5 dice if the hero has clogs
          +9 dice if not dark`,
      "expect dark",
    );
    expect(question.slots.map(({ ways }) => ways[0].dice)).toEqual([7, 12]);
  });
});

describe("a reroll for the party", () => {
  const job = (clauses) => `
    ability plan
      reroll on all ${clauses}
    scene wall
      challenge climbing [4]
        success
          set over`;

  it("is paid by the holder", () =>
    passes(
      job("for party, for 2 fate"),
      "given ann has plan; ben rolls 1; ben uses plan rolling 3; expect over; expect ann fate 3; expect ben fate 5",
    ));
  it("is not there without those words", () =>
    refusesLast(job("for 2 fate"), "given ann has plan; ben rolls 1; ben uses plan rolling 3"));
  it("needs a conscious holder", () =>
    refusesLast(
      job("for party"),
      "given ann has plan; given ann stamina 0; ben rolls 1; ben uses plan rolling 3",
    ));
});

describe("a phrase", () => {
  it("is worked out where it is read, in text and in titles", () =>
    passes(
      `
      phrase sky
        > {if wet}*grey*{else}blue{end}
      phrase view
        > a {sky} sky over {hero}
      scene hill
        for each hero
          > There is {view}.
          set wet
        end victory "All {sky}"`,
      'expect read "a blue sky over Ann"; expect read "a grey sky over Ben"; expect victory "All grey"',
    ));
});

it("an ability for the party has one limit for all who hold it, split or not", () =>
  refusesLast(
    `
    ability plan
      reroll on all for party, once
    scene wall
      each hero gains plan
      for each hero
        only the hero
          challenge climbing [4]`,
    "ann rolls 1; ann uses plan rolling 3; ben rolls 1; ben uses plan rolling 3",
  ));

describe("a hero who is out of play", () => {
  const cells = `
    condition captured
      out of play
    act 1
    scene yard
      start player gains captured
      each hero gains 3 stamina
    act 2
    scene cells
      challenge each strength [3]
        success
          each hero loses captured
        failure
          the hero gains captured`;

  it("is woken by nothing, and does not roll", () =>
    refusesLast(cells, "expect ann stamina 0; ann rolls 3"));
  it("cannot pay for an adrenaline boost", () => refusesLast(cells, "ann revives"));
  it("comes back whole", () => passes(cells, "ben rolls 3; expect ann stamina 5"));
  it("counts as down", () => passes(cells, "ben rolls 0; expect defeat"));
});
