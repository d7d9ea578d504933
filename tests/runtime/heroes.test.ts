import { expect, test } from "vitest";
import { loadScript } from "../../runtime/game/script.ts";
import { startGame } from "../../runtime/game/start.ts";
import { compileSource, passes, refusesLast, sourceWith } from "../support/scripts.ts";

const ROLL = `
  ability hymn
    +1 die on willpower for party
  ability mend
    action "Mend" for 1 fate
      one hero gains 3 stamina
  scene a
    challenge each willpower [1]`;

const FIGHT = `
  ability mend
    action "Mend"
      one hero gains 3 stamina
  opponent ogre
    attack 3 vs toughness, damage 2
    defense 3, stamina 9
  scene a
    combat c
      fight 1 ogre`;

test("Party: 1 to 8 heroes, and a hero may be picked more than once", () => {
  const script = loadScript(compileSource(sourceWith(ROLL)));
  const party = (size) => new Array(size).fill("ann");
  expect(() => startGame(script, { party: party(0) })).toThrow("1 to 8");
  expect(() => startGame(script, { party: party(9) })).toThrow("1 to 8");
  expect(startGame(script, { party: party(8) }).state.members.at(-1).id).toBe("ann-8");
  passes(
    `scene a\n  for each hero\n    > {hero} sits.`,
    `party ben, ann, ben; expect read "Ben sits. Ann sits. Ben 2 sits."`,
  );
});

test("Party: a bonus to the whole party from cards of one name counts once, while a holder is conscious", () => {
  const given = "party ann, ben, cat; given ann has hymn; given ben has hymn";
  passes(ROLL, `${given}; ann rolls 1 of 11; ben rolls 1 of 11; cat rolls 1 of 11`);
  passes(ROLL, `${given}; given ann stamina 0; given ben stamina 0; cat rolls 1 of 10`);
});

test("Skills: changing between close and ranged attacks is free", () => {
  passes(
    FIGHT,
    `party ann; given ann ranged combat 13
    ann attacks ogre; ann rolls 3 of 10; ann rolls 3
    ann attacks ogre with ranged combat; ann rolls 3 of 13; expect ogre 1 stamina 7; expect ann fate 5`,
  );
});

test("Which skill: an attack names the skill that defends", () => {
  passes(FIGHT, "party ann; given ann toughness 7; ann waits; ann rolls 3 of 7 on toughness");
  refusesLast(FIGHT, "party ann; ann waits; ann rolls 3 on reflexes");
});

test("Stamina: between 0 and the sheet value", () => {
  passes(
    `scene a\n  start player loses 9 stamina\n  each hero gains 2 stamina`,
    "expect ann stamina 2; expect ben stamina 5",
  );
});

test("Stamina: an unconscious hero rolls nothing, does nothing and is not attacked", () => {
  refusesLast(ROLL, "given ann stamina 0; ann rolls 1");
  refusesLast(FIGHT, "given ann stamina 0; ann attacks ogre");
  passes(FIGHT, "given ann stamina 0; ben waits; ben rolls 0; expect ben stamina 3");
});

test("Fate: never below 0, with no upper limit", () => {
  passes(
    `scene a\n  each hero loses 9 fate\n  start player gains 400 fate`,
    "expect ann fate 400; expect ben fate 0",
  );
});

test("Adrenaline boost: outside combat, 1 Fate for 1 Stamina at once", () => {
  passes(
    ROLL,
    "given ann stamina 0; ann revives; expect ann stamina 1; expect ann fate 4; ann rolls 1",
  );
  refusesLast(ROLL, "given ann stamina 0; given ann fate 0; ann revives");
  refusesLast(ROLL, "ann revives");
});

test("Adrenaline boost: in combat it is the action, and the hero wakes with the next turn", () => {
  passes(
    FIGHT,
    "given ann stamina 0; ann revives; ben waits; expect ann stamina 0; ben rolls 3; expect ann stamina 1; expect [turn = 2]",
  );
});

test("Healing: works at once, wakes the unconscious and stops at the sheet value", () => {
  passes(
    ROLL,
    "given ann has mend; given ben stamina 0; ann uses mend; pick ben; expect ben stamina 3; ann uses mend; pick ben; expect ben stamina 5",
  );
});

test("Healing: in combat it costs the action, and a woken hero whose place is to come acts", () => {
  passes(
    FIGHT,
    "given ann has mend; given ben stamina 0; ann uses mend; pick ben; ben attacks ogre",
  );
  refusesLast(FIGHT, "given ann has mend; ann uses mend; pick ben; ann attacks ogre");
  refusesLast(
    FIGHT,
    "given ben has mend; given ann stamina 0; ben uses mend; pick ann; ann attacks ogre",
  );
});

test("Party down: outside combat it is checked after each statement, whatever Fate is held", () => {
  passes(
    `scene a\n  each hero loses 5 stamina\n  each hero gains 5 stamina`,
    "expect defeat; expect ann fate 5; expect ann stamina 0",
  );
});

test("Party down: it waits for the whole of a group, and beats a waiting go to but not a waiting end", () => {
  const group = (line) => `scene a\n  for each hero\n    the hero loses 5 stamina\n    ${line}`;
  passes(group("the hero gains 1 stamina"), "party ann; expect scene rest");
  passes(group("go to rest"), "expect defeat; expect scene a");
  passes(group(`end victory "Martyrs"`), `expect victory "Martyrs"`);
});

test("Party down: in combat it is checked at the end of the turn, before anyone wakes", () => {
  passes(
    FIGHT,
    "given ann stamina 0; given ben stamina 1; ann revives; ben waits; ben rolls 0; expect defeat",
  );
  passes(
    `${FIGHT}\n      at end of turn\n        start player gains 1 stamina`,
    "party ann; given ann stamina 1; ann waits; ann rolls 0; expect [turn = 2]",
  );
});

test("Party down: it is checked when a combat is over", () => {
  passes(
    `${FIGHT}\n      ends when [conscious = 0]`,
    "party ann; given ann stamina 1; ann waits; ann rolls 0; expect defeat",
  );
});

test("Party down: the innermost `on party down` runs in place of the defeat", () => {
  const script = `
    opponent ogre
      attack 3 vs toughness, damage 9
      defense 3, stamina 9
    interlude pit
      on party down
        each hero gains 4 stamina
      each hero loses 9 stamina
    scene outer
      each hero loses 9 stamina
      go to rest
    scene inner
      on party down
        each hero gains 2 stamina
      each hero loses 9 stamina
      go to rest
    scene called
      play pit
      go to rest
    scene fought
      on party down
        each hero gains 2 stamina
      combat c
        on party down
          each hero gains 3 stamina
        fight 1 ogre`;
  const head = "on party down\n  each hero gains 1 stamina";
  passes(script, "expect ann stamina 1; expect scene rest", head);
  passes(script, "start at inner; expect ann stamina 2", head);
  passes(script, "start at called; expect ann stamina 4", head);
  passes(
    script,
    "party ann; start at fought; ann waits; ann rolls 0; expect ann stamina 3; expect [turn = 2]",
    head,
  );
});

test("Party down: a block that wakes nobody after all loses the game", () => {
  const script = (last) =>
    `scene a\n  on party down\n    if saved\n      each hero gains 1 stamina\n${last}  each hero loses 9 stamina\n  set saved`;
  passes(script(""), "expect defeat");
  passes(script("    go to a\n"), "expect defeat");
});

test("Party down: a combat in that block ends the combat that was lost", () => {
  const script = `
    opponent ogre
      attack 3 vs toughness, damage 9
      defense 3, stamina 1
    scene a
      on party down
        each hero gains 2 stamina
        combat breakout
          fight 2 ogre
      combat c
        fight 1 ogre`;
  passes(
    script,
    `party ann; ann waits; ann rolls 0; expect [number of ogre = 2]
    ann attacks; ann rolls 3; ann rolls 3; ann attacks; ann rolls 3; expect scene rest`,
  );
});

const ACTS = `
  act 1
  scene a
    choice "On?"
      option "On"
  act 2
  scene b
    choice "Back?"
      option "Back"
        go to a
      option "On"`;

test("End of an act: the unconscious wake with 1 Stamina and every hero gains 3 Fate", () => {
  passes(
    ACTS,
    `given ann stamina 0; given ben stamina 2; choose "On"; expect ann stamina 1; expect ben stamina 2; expect ann fate 8; expect ben fate 8`,
  );
  passes(ACTS, `start at b; expect ann fate 5; choose "On"; expect ann fate 5`);
});

test("End of an act: an act pays its Fate once in a game", () => {
  passes(
    ACTS,
    `choose "On"; choose "Back"; expect ann fate 11; choose "On"; choose "Back"; expect ann fate 11`,
  );
});

test("End of the adventure: a victory pays 5 XP for each Narrator Fate point, before the ending's block", () => {
  const script = (result) => `
    ability lore
    scene a
      narrator action storm worth 2 fate
        > Rain.
      each hero gains 1 xp
      end ${result} "Over"
        shop "School"
          sell lore for 6 xp
          train for 5 xp up to 11`;
  passes(
    script("victory"),
    "narrator takes storm; ann buys lore; ann trains stealth; expect ann xp 0; expect ann stealth 11; expect ben xp 11",
  );
  passes(script("defeat"), "narrator takes storm; expect ann xp 1");
  refusesLast(script("victory"), "narrator takes storm; ann trains stealth; ann trains stealth");
  refusesLast(script("victory"), "ann buys lore");
});
