import { error, exampleScript, warning } from "../entry.ts";
import { code } from "../wording.ts";

const WOLF = "opponent wolf\n  defense 2, stamina 3";

export const RULES = {
  "no-hero": error(
    (what: string) => [
      `${what} needs to know who the hero is, and here there is none.`,
      "Say `each hero` or `one hero`, or put the line under `pick one hero`, `for each hero` or the result of a challenge that is not joint.",
    ],
    exampleScript("the hero gains 1 fate"),
  ),
  "no-opponent": error(
    (what: string) => [
      `${what} needs to know who the opponent is, and here there is none.`,
      "Name one, as in `one wolf` or `each opponent`, or put the line under `pick one opponent` or `on hit`.",
    ],
    exampleScript("combat den\n  fight 1 wolf\n  the opponent loses 1 stamina", WOLF),
  ),
  "outside-combat": error(
    (what: string) => [
      `${what} works only during a combat.`,
      "Indent it under `combat`. The block of `ends when` runs after the combat is over.",
    ],
    exampleScript("fight 1 wolf", WOLF),
  ),
  "fight-without-combat": warning(
    () => [
      "This `when` may run while there is no combat, and then nobody arrives.",
      "Put the line under a `combat` in this block, or move the `when` into the combat that it is for.",
    ],
    exampleScript("set alarm", `${WOLF}\n\nwhen alarm\n  fight 1 wolf`),
  ),
  "misplaced-dice": error(
    (dice: string) => [
      "Dice cannot be rolled here.",
      `Put the roll in a counter first, as in ${code(`set luck to ${dice}`)}, and name the counter. Dice stand in the amount of a gain, a loss, a counter, a \`fight\` or a \`repeat\`, and in an opponent's Stamina and damage.`,
    ],
    exampleScript("if [d6 > 3]\n  > It rains."),
  ),
  "nothing-rolled": error(
    () => [
      "`{rolled}` says the amount of a line with dice, and there is none before it here.",
      "Put it after a line such as `each hero loses d6 stamina`, in the same block or further in. To keep a roll for later, write `set luck to d6`, and say `{luck}`.",
    ],
    exampleScript("> You find {rolled} coins.\nthe party gains 2d6 gold"),
  ),
  "party-price-on-card": error(
    () => [
      "A card's price is paid by the hero who holds it.",
      "Leave out `party`. An option, a ware or a combat's action can cost `party gold`.",
    ],
    exampleScript("", "item whistle\n  reroll on stealth for 5 party gold"),
  ),
  "not-fixed": error(
    (what: string, bySize: boolean) => [
      `${what} must be ${bySize ? "the same for every size of party" : "known before play begins"}.`,
      bySize
        ? "Use a plain number, or a `number` that has one value and does not depend on `heroes`."
        : "Use digits or a `number`. For something that changes in play, `set` a counter and test it.",
    ],
    exampleScript("", "counter noise\nnumber guards [noise + 1]"),
  ),
  "wrong-argument": error(
    (parameter: string, value: string, use: string) => [
      `The parameter ${code(parameter)} stands for a name here, and it is given ${code(value)}.`,
      `Give it the id of ${use}.`,
    ],
    exampleScript("play chest with prize 4", "interlude chest with prize\n  one hero gains prize"),
  ),
  "misplaced-words": error(
    (parameter: string, use: string) => [
      `The parameter ${code(parameter)} is given words in quotes, and this is the place for ${use}.`,
      `Words can only be printed, with ${code(`{${parameter}}`)}, or passed on to another \`play\`. Use a second parameter here.`,
    ],
    exampleScript(
      'play chest with prize "a lamp"',
      "interlude chest with prize\n  one hero gains prize",
    ),
  ),
  "nested-combat": error(
    (what: string) => [
      `${what} would start a combat where one may already be running.`,
      "Bring in more opponents with `fight`, or `go to` a scene that holds the new combat.",
    ],
    exampleScript(
      "combat den\n  fight 1 wolf\n  at end of turn\n    combat pack\n      fight 2 wolf",
      WOLF,
    ),
  ),
  "after-the-end": error(
    (what: string) => [
      `${what} leads on, but under \`end\` the game is already over.`,
      "Keep the block of an ending to text, gains and shops.",
    ],
    exampleScript("end defeat\n  go to start"),
  ),
  "impossible-effect": error(
    (who: string, deed: string, can: string) => [`${who} cannot ${deed}.`, can],
    exampleScript("each hero withdraws"),
  ),
  "useless-card-line": error(
    (card: string, holder: string, where: string) => [
      `${code(card)} goes to ${holder} here, for whom its line at ${where} can do nothing.`,
      "Dice, offers and actions are for heroes; `attack` and `defense` changes are for opponents. In a block, the holder is `the hero` or `the opponent`. If both are to hold it, write two cards.",
    ],
    exampleScript("", `condition dazed\n  -2 dice on all\n\n${WOLF}\n  has dazed`),
  ),
  "interlude-loop": error(
    (name: string) => [
      `The interlude ${code(name)} would play itself.`,
      "To repeat something, write it as a scene and `go to` it.",
    ],
    exampleScript("play rest", "interlude rest\n  play rest"),
  ),
  "party-stays-down": error(
    () => [
      "Nothing in this block wakes a hero or ends the game.",
      "Add a line such as `each hero gains 1 stamina` or `end defeat`. A `go to` wakes nobody, unless it leads to another act. To end with a death scene, make that an `interlude`, and `play` it.",
    ],
    exampleScript("on party down\n  > All goes dark."),
  ),
  "runs-off-the-end": error(
    (scene: string) => [
      `Play can reach the end of the last scene, ${code(scene)}, with nowhere to go.`,
      'Finish every way through it with `end victory`, `end defeat`, `end "Title"` or `go to`.',
    ],
    'adventure "Example"\n\nscene start\n  challenge strength [4]\n    success\n      end victory\n',
  ),
};
