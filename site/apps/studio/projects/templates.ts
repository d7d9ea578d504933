import { starter } from "../../../../compiler/starter.ts";
import { quote } from "../../../../grammar/quotes.ts";
import { newId } from "./header.ts";
import { RULE_LINES, type RuleLines, type RuleSet } from "./rule-lines.ts";
import { SAMPLES } from "./samples.ts";

/** A challenge at this depth, with the lines for doing well and badly. */
function challenge(
  { results }: RuleLines,
  roll: string,
  depth: number,
  [well, badly]: [string[], string[]],
): string {
  const blocks = results.flatMap((result, index) => {
    const cost = index === 0 ? [] : ["> It takes longer than it should."];
    const lines = index === results.length - 1 ? badly : [...well, ...cost];
    return [`  ${result}`, ...lines.map((line) => `    ${line}`)];
  });
  return [`challenge ${roll}`, ...blocks].map((line) => "  ".repeat(depth) + line).join("\n");
}

const blank = (rules: RuleLines): string => `  > ${SAMPLES.blurb}
  for 2 to 5 heroes

${rules.use}

// Play reads on from each scene into the next, unless it ends or goes elsewhere.
scene opening "The Opening"
  > ${SAMPLES.firstAloud}
  ! ${SAMPLES.firstNote}
  end victory "The End"
`;

const dungeon = (
  rules: RuleLines,
): string => `  > The old king was buried with his crown. The new one would like to borrow it.
  for 2 to 5 heroes
  theme dungeon

${rules.use}

// The players see a counter that has a title.
counter torch "Torch" max 3, starts at 3

opponent warden "The Tomb Warden"
  > Armour, with nobody in it who could be reasoned with.
  attack ${rules.attack} "A rusty halberd"
  defense ${rules.defense}

scene stair "The Stair"
  > Ninety steps lead down. The last ten are missing.
${challenge(rules, rules.deft, 1, [
  ["> {hero} finds the handholds, and the rest of you find {hero}."],
  ["> {hero} finds the floor.", "the hero loses 1 stamina"],
])}

scene gallery "The Gallery"
  > Two ways lead on: a low door, and a long hall of statues.
  choice "Which way?"
    option "The low door"
      > You crawl for an hour, and the torch burns down.
      take 2 from torch
    option "The hall of statues"
      > The last statue steps off its plinth.
      combat guard "The Warden"
        fight 1 warden

scene tomb "The Tomb"
  if [torch > 1]
    > By the torch's light you see the crown, and the gold beneath it.
    each hero gains 5 gold
  else
    > You find the crown by touch. It is best not to ask what else you touched.
  end victory "Long Live the King"
`;

const mystery = (
  rules: RuleLines,
): string => `  > The harbour master's ledger has gone, on the night before the audit.
  for 2 to 5 heroes
  theme noir

${rules.use}

// The culprit is drawn anew for each game.
variable culprit
  clerk "the clerk"
  pilot "the pilot"

handout note "The Note"
  > Burn it tonight. I have {if culprit is clerk}the office key{else}the launch{end}.

scene office "The Harbour Office"
  set culprit at random
  > The safe is open and the kettle is warm. Only the clerk and the pilot were here after six.
  ! Tonight it was {culprit}.
${challenge(rules, rules.clever, 1, [
  ["> {hero} fishes a note out of the stove.", "show note", "set found-note"],
  ["> There is nothing in the stove but ash."],
])}

scene quay "The Quay"
  > The night watchman saw someone hurry past with a parcel.
  > They smelled of {if culprit is clerk}ink{else}diesel{end}.
  if found-note
    > He knows the handwriting too, but would rather not say.

scene accusation "The Accusation"
  choice "Whom do you accuse?"
    option "The clerk" unwise unless culprit is clerk
      if culprit is clerk
        end victory "The Books Balance"
    option "The pilot" unwise unless culprit is pilot
      if culprit is pilot
        end victory "Run Aground"
  > While you explain your reasons, {culprit} catches the early ferry.
  end defeat "The Early Ferry"
`;

const starship = (
  rules: RuleLines,
): string => `  > A freighter is drifting with its lights on, and its reactor is counting down.
  for 2 to 5 heroes
  theme starship

${rules.use}

opponent loader "The Cargo Loader"
  > It has been told to clear the deck, and you are on the deck.
  attack ${rules.attack} "A hydraulic claw"
  defense ${rules.defense}

scene airlock "The Airlock"
  > The outer door opens politely. The inner one wants a password.
${challenge(rules, rules.clever, 1, [
  ["> {hero} finds it on a label beside the keypad.", "set unnoticed"],
  ["> The door opens at the third guess, and so does every alarm."],
])}

scene hold "The Hold"
  combat deck "Clearing the Deck"
    > Something yellow unfolds between the crates.
    fight 1 loader
    if unnoticed
      each loader loses next action

scene reactor "The Reactor"
  > The display says 00:59. There is a lever, and there is an escape pod.
  choice "What do you do?"
    option "Pull the lever"
      > The display thinks it over, and shows the time of day.
      end victory "Salvage Rights"
    option "Take the pod"
      > From a safe distance, it is rather beautiful.
      end "A Fine View"
`;

const WRITTEN = { blank, dungeon, mystery, starship };

/** `tale` is the starter of `tableread init`. */
export type Genre = keyof typeof WRITTEN | "tale";

/** The main script of a new project. */
export function template(genre: Genre, set: RuleSet, title: string): string {
  const id = newId(title);
  const header = `adventure ${id} ${quote(title)}`;
  if (genre !== "tale") return `${header}\n${WRITTEN[genre](RULE_LINES[set])}`;
  return starter(id, set === "pools" ? undefined : set)
    .replace(/^adventure .*/m, () => header)
    .replace(/^ {2}for .*/m, "$&\n  theme storybook");
}
