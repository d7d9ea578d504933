import { exampleScript, warning } from "../entry.ts";
import { code, either } from "../wording.ts";

function forSizes(sizes: readonly number[]): string {
  return `${either(sizes.map(String))} ${sizes.length === 1 && sizes[0] === 1 ? "hero" : "heroes"}`;
}

const RAT = "opponent rat\n  attack 3 vs reflexes, damage 1\n  defense 2, stamina 1";

const CULPRIT = 'variable culprit\n  vane "Lord Vane"\n  moss "Mrs Moss"';

/** Warnings about scripts that compile but would play badly. */
export const LINTS = {
  "unreachable-scene": warning(
    (id: string, interlude: boolean) => [
      `Nothing leads to the ${interlude ? "interlude" : "scene"} ${code(id)}.`,
      `Add ${code(`${interlude ? "play" : "go to"} ${id}`)} where the story should get here, or remove it.`,
    ],
    `${exampleScript("")}\nscene attic\n  end victory\n`,
  ),
  "reads-on-into-branch": warning(
    (id: string, next: string, fork: string) => [
      `The scene ${code(id)} reads on into ${code(next)}, though a ${fork} leads to one or the other.`,
      `End ${code(id)} with a \`go to\`. If it is meant to lead there, write ${code(`go to ${next}`)}.`,
    ],
    'adventure "Example"\n\nscene fork\n  choice "Which way?"\n    option "Left"\n      go to left\n    option "Right"\n      go to right\n\nscene left\n  > A wood.\n\nscene right\n  > A field.\n  end victory\n',
  ),
  "no-heroes": warning(
    () => [
      "This adventure has no hero to play.",
      "Add the line `use standard` for the standard heroes, or declare one with `hero`.",
    ],
    exampleScript(""),
  ),
  "empty-combat": warning(
    () => [
      "Nobody is fought in this combat, and nothing can happen in it.",
      "Add a line such as `fight 2 wolf` under it. A combat with no opponents needs an `action` or an event, and an `ends when`.",
    ],
    exampleScript("combat wolves\n  > Wolves!"),
  ),
  "endless-combat": warning(
    () => [
      "This combat would go on with every opponent defeated.",
      "With an `ends when` line, felling them all is no longer enough. Add `ends when all defeated`.",
    ],
    exampleScript(
      "combat cellar\n  fight 2 rat\n  action flee\n    set fled\n  ends when fled",
      RAT,
    ),
  ),
  "absent-opponent": warning(
    (id: string) => [
      `No ${code(id)} ever joins this combat, so none is defeated in it.`,
      `Name an opponent that is here, or add ${code(`fight 1 ${id}`)}.`,
    ],
    exampleScript(
      "combat cellar\n  fight 2 rat\n  ends when cat defeated",
      `${RAT}\n\nopponent cat\n  defense 3, stamina 2`,
    ),
  ),
  "turn-cut-off": warning(
    (turn: number) => [
      `This ends the combat at the start of turn ${turn}, before anyone has acted in it.`,
      `To play turn ${turn} out, write ${code(`[turn > ${turn}]`)}. To stop after turn ${turn - 1}, write ${code(`[turn > ${turn - 1}]`)}.`,
    ],
    exampleScript("combat cellar\n  fight 2 rat\n  ends when [turn >= 4]", RAT),
  ),
  "after-jump": warning(
    () => [
      "Play never gets to this line, because it always leaves at the line before.",
      "Move it above the `go to` or `end`, or to where that leads.",
    ],
    `${exampleScript("")}  > And they all went home.\n`,
  ),
  "flag-never-set": warning(
    (flag: string, guess: string | null) => [
      `The flag ${code(flag)} is tested, and nothing sets it.`,
      guess === null
        ? `Add ${code(`set ${flag}`)} where it should become true.`
        : `Did you mean ${code(guess)}?`,
    ],
    exampleScript("if warned\n  > You duck."),
  ),
  "flag-never-tested": warning(
    (flag: string) => [
      `The flag ${code(flag)} is set, and nothing tests it.`,
      `Use it, as in ${code(`if ${flag}`)}, or remove the line.`,
    ],
    exampleScript("set warned"),
  ),
  "number-never-used": warning(
    (id: string) => [
      `Nothing uses the number ${code(id)}.`,
      "Write its name where its value should count, or remove it.",
    ],
    exampleScript("", "number toll 4"),
  ),
  "variable-never-read": warning(
    (id: string, first: string) => [
      `Nothing tests or prints the variable ${code(id)}.`,
      `Use it, as in ${code(`if ${id} is ${first}`)} or ${code(`{${id}}`)}, or remove it.`,
    ],
    exampleScript("set culprit at random", CULPRIT),
  ),
  "variable-never-set": warning(
    (id: string, first: string) => [
      `Nothing sets the variable ${code(id)}, so it is always ${code(first)}.`,
      `Add ${code(`set ${id} at random`)} or ${code(`set ${id} to …`)} where it should change.`,
    ],
    exampleScript("> It was {culprit}.", CULPRIT),
  ),
  "value-never-set": warning(
    (id: string, values: readonly string[]) => [
      `The variable ${code(id)} is never ${either(values.map((value) => code(value)))}.`,
      `Add ${code(`set ${id} to ${values[0]}`)} where that should happen, or remove the value.`,
    ],
    exampleScript("set culprit to vane\n> It was {culprit}.", CULPRIT),
  ),
  "when-at-once": warning(
    (everyTime: boolean) => [
      `This holds from the start, so the block runs before the first scene${everyTime ? "" : ", and never again"}.`,
      "A counter begins at 0 unless it has `starts at`, and a variable at its first value. Or add `and FLAG`, and set that flag when the time has come.",
    ],
    exampleScript(
      "set torches to 6",
      "counter torches max 6\n\nwhen [torches = 0]\n  > The last torch goes out.",
    ),
  ),
  "endless-whenever": warning(
    () => [
      "Once this runs, `whenever` blocks set each other off without end, and play stops.",
      "Make one of them a `when`, or take out a line by which one makes another's condition true again.",
    ],
    exampleScript(
      "set tick",
      "whenever tick\n  clear tick\n  set tock\n\nwhenever tock\n  clear tock\n  set tick",
    ),
  ),
  "which-opponent": warning(
    (id: string) => [
      `There can be more than one ${code(id)} here, and then the group is asked which is meant.`,
      `Write ${code(`one ${id}`)}, ${code(`each ${id}`)} or ${code(`a random ${id}`)}.`,
    ],
    exampleScript(
      "combat den\n  fight 2 wolf\n  the wolf loses 1 stamina",
      "opponent wolf\n  defense 2, stamina 3",
    ),
  ),
  "nothing-hurts": warning(
    (id: string, card: string | null) => [
      `No hero can get anything that hurts ${code(id)}.`,
      card === null
        ? "After `hurt only by`, name a card or a skill that heroes attack with, such as `close combat`."
        : `Hand the card out, as in ${code(`one hero gains ${card}`)}, or sell it in a shop.`,
    ],
    exampleScript("combat cellar\n  fight 1 rat", `item cheese\n\n${RAT}\n  hurt only by cheese`),
  ),
  "counter-too-low": warning(
    (id: string, max: number, value: number) => [
      `The counter ${code(id)} stops at ${max}, so it never gets to ${value}.`,
      `Use a lower number here, or declare it with ${code(`max ${value}`)}.`,
    ],
    exampleScript("add 25 to score\nif [score >= 100]\n  > The crowd roars.", "counter score"),
  ),
  "never-shown": warning(
    (name: string) => [
      `Nothing shows ${code(name)} to the players.`,
      `Write ${code(`show ${name}`)} where they get it.`,
    ],
    exampleScript("", "handout letter\n  > Come at once."),
  ),
  "choice-runs-out": warning(
    () => [
      "This choice can run out of options, and is then skipped without a word.",
      "Add an option with no `if`, `needs`, `once` or price.",
    ],
    exampleScript('choice "What now?"\n  option "Pay the toll" for 5 gold'),
  ),
  "holders-are-away": warning(
    (card: string) => [
      `In this \`only\` block the heroes with ${code(card)} are away, so this does not find them.`,
      "Move the `if` outside the block, or set a flag before it and test that.",
    ],
    exampleScript(
      "one hero gains rope\nonly heroes without rope\n  if any hero has rope\n    > Catch!",
      "item rope",
    ),
  ),
  "lost-on-asking-again": warning(
    () => [
      "If the question is asked before this `if` changes, asking again reads the new text, but nothing else under it happens.",
      "Write `every time` after the question, and all its lines happen at each asking. Or move those lines to a question of their own, with the condition after `needs`.",
    ],
    exampleScript(
      'conversation cook\n  ask "Who came?"\n    if bribed\n      one hero gains 1 xp\n  ask "A coin?"\n    set bribed',
    ),
  ),
  "formula-is-zero": warning(
    (sizes: readonly number[]) => [
      `This comes to 0 with ${forSizes(sizes)}.`,
      "Use `max(1, …)`, test the party's size with `if`, or change the adventure's `for … heroes` line.",
    ],
    exampleScript("challenge joint strength [(heroes - 1) x 4]"),
  ),
  "divides-by-zero": warning(
    (sizes: readonly number[]) => [
      `This divides by 0 with ${forSizes(sizes)}, which gives 0.`,
      "Divide by `max(1, …)`, or change the adventure's `for … heroes` line.",
    ],
    exampleScript("each hero gains [12 / (heroes - 1)] gold"),
  ),
  "target-out-of-reach": warning(
    (target: number, best: number, sizes: readonly number[] | null, hasRules: boolean) => {
      const here = `here${sizes ? ` with ${forSizes(sizes)}` : ""}`;
      return hasRules
        ? [
            `Nobody can score ${target} ${here}: with every card, the best score is ${best}.`,
            "Lower the target. It is a score, which the `roll` line of the rules makes from the dice and the skill.",
          ]
        : [
            `Nobody can roll ${target} successes ${here}: with every card and a push there are at most ${best} dice.`,
            "A target counts successes, and one die in three is a success. For one hero, 3 is easy and 5 is hard.",
          ];
    },
    exampleScript("challenge strength [15]", "hero oda\n  stamina 5, fate 5\n  skills 10"),
  ),
};
