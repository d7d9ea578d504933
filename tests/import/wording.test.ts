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
  ["**Perception (3):** A hero sees a hole.", "challenge perception [3]"],
  ["The door cannot be forced without a DC 15 Strength check.", "challenge strength [15]"],
  ["The door is not locked, but it takes a DC 15 Strength check.", "challenge strength [15]"],
  ["A hero who does not pass a Climbing [4] challenge falls.", "challenge climbing [4]"],
  ["A hero with no rope must pass a Climbing [4] challenge.", "challenge climbing [4]"],
  ["It takes a DC 12 Stealth check to make sure that he is not woken.", "challenge stealth [12]"],
  ["A hero who already holds the rope must make a DC 10 Strength check.", "challenge strength [10]"],
  ["Anyone who can't swim must make a DC 10 Strength check.", "TODO; challenge each strength [10]"],
  ["No one is hurt, and each hero gains 1 Fate.", "each hero gains 1 fate"],
  [`The rats can't attack.\n\n${RAT}`, `TODO; ${DECLARED}`],
  [`Neither of the rats attacks.\n\n${RAT}`, `TODO; ${DECLARED}`],
  [`Two rats refuse to fight.\n\n${RAT}`, `TODO; ${DECLARED}`],
  [`He attacks with two rats.\n\n${RAT}`, `combat here "Here"; .TODO; .fight 2 rat; ${DECLARED}`],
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

test.each([
  "Do not call for a DC 10 Charisma check here.",
  "Don’t, however, ask for a DC 10 Charisma check.",
  "No DC 10 Strength check is needed; the door is open.",
  "There is no Climbing [4] challenge here.",
  "Nobody has to make a DC 10 Strength check.",
  "A DC 10 Strength check is not needed.",
  "A DC 10 Strength check here won't help.",
  "The Climbing [4] challenge is unnecessary.",
  "The door opens without a DC 10 Strength check.",
  "Heroes who have a rope do not need a Climbing [4] challenge.",
  "It is too dark for a DC 10 Perception check.",
  "Skip the DC 10 Strength check.",
  "Anyone who failed the DC 12 Perception check is surprised.",
  "The DC 12 Perception check described above covers this room.",
  "Nobody loses 1 Stamina.",
  "The heroes do not lose 1 Stamina here.",
  "The heroes climb and nobody slips and loses 1 Stamina.",
  "Do not go to [[#Victory]].",
  "They cannot go to [[#Victory]] yet.",
])("%j stays a note", async (text) => {
  expect(await read(text)).toBe("TODO");
  expect((await draftOf(`## Here\n\n${text}\n\n## Victory`)).script).toContain("seems to deny");
});

test.each([
  ["AC 4 [15], HD 6+3, hp 30", 15, null],
  ["AC 15 [4], HD 6+3, hp 30", 15, null],
  ["AC -1 [20], hp 30", 20, null],
  ["AC 7 (12), hp 30", 12, null],
  ["AC 7/13, hp 30", 13, null],
  ["AC 5 (chain) [14], hp 30", 14, null],
  ["AC 5, AAC 14, hp 30", 14, null],
  ["AC 14, HD 2, hp 30", 14, null],
  ["AC 8, hp 30, +3 to hit, 1d6 damage", 8, null],
  ["AC 12 (15 with mage armor), hp 30", 12, null],
  ["AC 4, hp 30, THAC0 13", 4, "write `defense 15`"],
  ["AC 7, HD 2, hp 30, ML 7", 7, "write `defense 12`"],
  ["AC −2, hp 30", 21, "is descending"],
  ["AC 4 [12], hp 30", 12, "two Armor Classes"],
])("%j has a defense of %i", async (stats, defense, doubt) => {
  const { script, todos } = await draftOf(`Troll: ${stats}`);
  expect(script).toContain(`defense ${defense}, stamina 30`);
  expect(todos.map(({ wanted }) => wanted).filter((words) => /Armor Class/.test(words))).toEqual(
    doubt ? [expect.stringContaining(doubt)] : [],
  );
});

test("an attack with no skill keeps its numbers, under a TODO", async () => {
  const { script } = await draftOf("Ghoul: Attack 3, Defense 2, Stamina 4, Damage 2");
  expect(script).toMatch(/TODO.* names no skill .*\n {2}attack 3 vs reflexes, damage 2\n/);
  const claws = await draftOf("Ghoul: Att 2 claws, Defense 2, Stamina 4");
  expect(claws.script).not.toContain("attack 2");
});

test.each([
  ["*A one-shot for 3–5 characters of 2nd level*", "3 to 5"],
  ["5-6 players, about two hours", "5 to 6"],
  ["This adventure is for four to six 3rd-level characters.", "4 to 6"],
  ["Designed for a party of four adventurers.", "4"],
  ["Players: 2-4", "2 to 4"],
  ["The boat has room for 2-3 characters.", undefined],
  ["An adventure for 1-3 level characters", undefined],
  ["An adventure for 6-12 players", undefined],
])("%j is for %s heroes", async (text, sizes) => {
  const { script, errors } = await draftOf(
    `# Book\n\n${text}\n\n## Scene 1\n\nA DC 9 Arcana check.`,
  );
  expect(errors).toEqual([]);
  expect(/^ {2}for (.*) heroes$/m.exec(script)?.[1]).toBe(sizes);
});

test("a statement that the compiler refuses becomes a TODO with its reason", async () => {
  const { script, errors } = await draftOf(`The heroes must fight 900 rats.\n\n${RAT}`);
  expect(errors).toEqual([]);
  expect(script).toMatch(
    /TODO\(import\): This could not be carried over\..*\n *\/\/ fight 900 rat/,
  );
});
