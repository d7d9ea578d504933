import { expect, test } from "vitest";
import { draftOf } from "./drafts.ts";

/** The statements and TODOs of a scene with this text. Each level of indentation is a dot. */
async function read(text: string, name = "book.md") {
  const { script, errors } = await draftOf(
    `# Book\n\n## Here\n\n${text}\n\n## Victory\n\nDone.`,
    name,
  );
  expect(errors).toEqual([]);
  const [, scene = "", rest = ""] =
    /\nscene here .*\n([^]*?)\nscene victory [^]*?end victory.*\n([^]*)/.exec(script) ?? [];
  const lines = (scene + rest).split("\n").filter((line) => /^ *([^\s>!/]|\/\/ TODO)/.test(line));
  return lines
    .map((line) =>
      line.replace(/\/\/ TODO.*/, "TODO").replace(/^ +/, (gap) => ".".repeat(gap.length / 2 - 1)),
    )
    .join("; ");
}

const RAT = "**Rat:** Attack 2 (vs. Reflexes), Damage 1, Defense 1, Stamina 1";
const DECLARED = 'opponent rat "Rat"; attack 2 vs reflexes, damage 1; defense 1, stamina 1';
const CLIMB = "Each hero must pass a Climbing [4] challenge";

// prettier-ignore
test.each([
  ["EACH HERO MUST PASS A CLIMBING [4] CHALLENGE.", "challenge each climbing [4]"],
  ["Everyone has to make a **Toughness [ 3 ]** test.", "challenge each toughness [3]"],
  ["Each hero must pass a\n\nClimbing [4] challenge.", "challenge each climbing [4]"],
  ["Challenge: Perception [4] (each hero)", "challenge each perception [4]"],
  ["A joint Strength [3 per hero] challenge.", "challenge joint strength [heroes x 3]"],
  ["A joint Running [twice the number of heroes] challenge.", "challenge joint running [heroes x 2]"],
  ["A joint Running [Number of heroes*2] challenge.", "challenge joint running [heroes x 2]"],
  ["A Stealth [Number of heroes / 2, rounded down] challenge.", "challenge stealth [heroes / 2 rounded down]"],
  ["Each hero needs four successes on Climbing.", "challenge each climbing [4]"],
  ["It takes a Wisdom (Perception) check against a DC of 14.", "challenge perception [14]"],
  ["Make a DC 14 Con save with advantage.", "challenge constitution [14] with advantage"],
  [`${CLIMB} or lose 2 Stamina.`, "challenge each climbing [4]; .failure; ..the hero loses 2 stamina"],
  [`${CLIMB}. A hero who fails loses 1 Fate. Each hero gains 1 XP.`, "challenge each climbing [4]; .failure; ..the hero loses 1 fate; each hero gains 1 xp"],
  [`${CLIMB}.\n\nSuccess: Up.\n\n> You are up.\n\nFailure by 2: Down.\n\n> You are down.\n\nThe hero loses 1 Stamina.`, "challenge each climbing [4]; .success; .failure by 2; ..the hero loses 1 stamina"],
  ["If they drink, each hero loses 1d6+1 Stamina.", 'narrator choice "If they drink…"; .option "Yes"; ..each hero loses [d6 + 1] stamina; .option "No"'],
  [`${CLIMB}. Each hero who succeeds gains 1 XP, and each hero who fails loses 1 Stamina.`, "challenge each climbing [4]; .success; ..the hero gains 1 xp; .failure; ..the hero loses 1 stamina"],
  [`${CLIMB}. Success: gain 1 XP, otherwise lose 2 Stamina.`, "challenge each climbing [4]; .success; ..the hero gains 1 xp; .failure; ..the hero loses 2 stamina"],
  [`The heroes fight three rats.\n\n${RAT}\n\n**Turn 2 (end):** Two more rats appear.`, `combat here "Here"; .fight 3 rat; .at end of turn 2; ..fight 2 rat; ${DECLARED}`],
  ["The heroes find 1,200 gold pieces.", "the party gains 1200 gold"],
  ["The heroes each receive 25 gold.", "each hero gains 25 gold"],
  ["All heroes regain all their Stamina.", "each hero regains all stamina"],
  ["Roll 2d6:\n\n- 2-6: Rain.\n- 7: Fog.\n- 8+: Sun.", "roll 2d6; .2-6; .7; .8-12"],
  [`[Number of heroes + 1] rats attack.\n\n${RAT}`, `combat here "Here"; .fight [heroes + 1] rat; ${DECLARED}`],
  [`Three rats lurk here. They attack.\n\n${RAT}\n\nAt the end of the fourth turn the roof falls.`, `combat here "Here"; .fight 3 rat; .at end of turn 4; ${DECLARED}`],
  [`The rats do not attack.\n\n${RAT}`, `TODO; ${DECLARED}`],
  [`Two or three rats attack.\n\n${RAT}`, `combat here "Here"; .TODO; ${DECLARED}`],
  [`A rat attacks.\n\n${RAT} (6 with five heroes)`, `combat here "Here"; .fight 1 rat; .TODO; ${DECLARED}`],
  [`${CLIMB}.\n\nThen a Running [2-4] challenge.\n\nFailure: Ouch.`, "challenge each climbing [4]; TODO; TODO"],
])("%j is understood", async (text, statements) => {
  expect(await read(text)).toBe(statements);
});

test.each([
  "A Climbing [4] or Strength [5] challenge.",
  "A Climbing [2-4] challenge.",
  "A Climbing [3 + alarm] challenge.",
  "Make a DC 10 + 1d4 Strength check.",
  "They need not pass a Stealth [3] challenge.",
  "Each hero loses 1 or 2 Stamina.",
  "Each hero loses 1-3 Stamina.",
  "Each hero loses 1.5 Stamina.",
  "The heroes receive twenty-five gold.",
  "The troll loses 3 Stamina.",
  "No hero loses 1 Stamina here.",
  "Each hero without a lamp loses 1 Stamina.",
  "Each hero loses 1 Stamina every hour.",
  "The rock hits a hero, who loses 2 Stamina.",
  "The mayor thanks the heroes and gains 5 gold.",
  "Take 1 Fate point.",
  "~~Each hero must pass a Climbing [4] challenge.~~",
  "| d6 | Find |\n|-|-|\n| 1-2 | Rope |\n| 4-6 | Lamp |",
  "Turn to 99.",
  "Go to Nowhere.",
])("%j is left as a TODO, and no number is guessed", async (text) => {
  expect(await read(text)).toBe("TODO");
});

test("a statement that the compiler refuses becomes a TODO with its reason", async () => {
  const { script, errors } = await draftOf(`The heroes must fight 900 rats.\n\n${RAT}`);
  expect(errors).toEqual([]);
  expect(script).toMatch(
    /TODO\(import\): This could not be carried over\..*\n *\/\/ fight 900 rat/,
  );
});
