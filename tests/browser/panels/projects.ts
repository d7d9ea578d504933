import { readFileSync } from "node:fs";
import { PIXEL } from "../../support/adventures.ts";

const example = (name: string) => readFileSync(`tests/examples/${name}`, "utf8");

/** A failed climb loses the only key, which makes the hall a trap. The attic and one option are dead. */
export const KEY = {
  "adventure.adv": `adventure the-key "The Key"
  for 1 to 2 heroes
  theme dungeon

use "cast.adv"

item key "The Key"

scene well "The Well"
  crier says
    > The well is deep. ![A bucket](art/bucket.png)
  each hero gains key
  choice "Down?"
    option "Climb down"
  > The rope is wet.
  challenge climbing [3]
    failure
      each hero loses key

scene hall "The Hall"
  choice "What now?"
    option "Unlock the door" if any hero has key
      end victory "Out"
    option "Look around"
    option "Fly" if [heroes > 5]
      go to attic
  go to hall

scene attic "The Attic"
  end defeat "Dust"

playtest "the rope holds"
  party ada
  choose "Climb down"
  expect scene well

playtest "the door is near"
  party ada
  choose "Climb down"
  expect scene hall
`,
  "cast.adv":
    'hero ada "Ada <b>"\n  stamina 4, fate 5\n  skills 10\ncharacter crier "Crier"\n  icon ringing-bell\n',
  "art/bucket.png": PIXEL,
};

/** It is too easy for its balance goal, and has a number to tune. */
export const WEIR = {
  "adventure.adv": example("tune.adv")
    .replace('adventure "The Weir"', 'adventure weir "The Weir"')
    .replace("for 2 to 4 heroes", "for 2 to 3 heroes")
    .replace("mode gentle", "mode gentle, 200 games"),
  "cast.adv": example("cast.adv"),
};
