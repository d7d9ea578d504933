/** The lines of the starter that go by its rules. */
export interface StarterRules {
  use: string;
  attack: string;
  defense: string;
  /** What a challenge's line means, the line, and the blocks for doing well and badly. */
  climb: [comment: string, line: string, ...results: string[]];
  bag: string;
  /** The playtest's party. The second hero climbs. */
  party: [string, string];
  /** What the dice show for the climb and for the sack. */
  roll: [number, number];
  /** The steps of the first hero's hit, and the Stamina that it leaves the goose. */
  hit: [steps: string[], left: number];
}

export const DEFAULT_STARTER_RULES: StarterRules = {
  use: "// Eight heroes to choose from, with their abilities and some items.\nuse standard",
  attack: "3 vs reflexes, damage 1",
  defense: "2, stamina [heroes x 2]",
  climb: [
    "The players roll as many dice as the skill, and need three that show a 5 or 6.",
    "climbing [3]",
  ],
  bag: "reflexes [4]",
  party: ["bruna", "wick"],
  roll: [3, 4],
  hit: [["bruna attacks goose", "bruna rolls 4"], 2],
};

/** By the name of the standard set. */
export const STARTER_RULES = {
  d20: {
    use: "// The rules for a twenty-sided die, with six heroes, their abilities and some items.\nuse standard d20",
    attack: "12 vs agility, damage d4",
    defense: "11, stamina [heroes x 6]",
    climb: ["A player rolls a d20 and adds the skill, and needs 13 or more.", "agility [13]"],
    bag: "agility [15]",
    party: ["hild", "tam"],
    roll: [9, 11],
    hit: [["hild attacks goose with might", "hild rolls 12", "die 5"], 7],
  },
  "2d6": {
    use: "// The rules for two six-sided dice, with six heroes, their abilities and some items.\nuse standard 2d6",
    attack: "7 vs nerve, damage 1",
    defense: "7, stamina [heroes x 2]",
    climb: [
      "A player rolls 2d6 and adds the skill: 10 or more is a strong hit, and 7 a weak one.",
      "sly",
      "strong",
      "weak",
      "miss",
    ],
    bag: "sly [9]",
    party: ["bram", "kit"],
    roll: [8, 7],
    hit: [["bram attacks goose with brawn", "bram rolls 8"], 3],
  },
  "roll-under": {
    use: "// The rules for rolling under a skill, with six heroes, their abilities and some items.\nuse standard roll-under",
    attack: "0 vs hands, damage d4",
    defense: "0, stamina [heroes x 6]",
    climb: ["A player rolls a d20, and needs the skill or less.", "hands"],
    bag: "hands with -3",
    party: ["moss", "juno"],
    roll: [9, 11],
    hit: [["moss attacks goose with body", "moss rolls 12", "die 5"], 7],
  },
} satisfies Record<string, StarterRules>;

/** A small whole adventure that shows a new author the common lines. */
export function starter(id: string, set?: keyof typeof STARTER_RULES): string {
  const { use, attack, defense, climb, bag, party, roll, hit }: StarterRules = set
    ? STARTER_RULES[set]
    : DEFAULT_STARTER_RULES;
  const [comment, challenge, success = "success", partial, failure = "failure"] = climb;
  const [, climber] = party;
  const halfway = partial
    ? `        ${partial}\n          > {hero} gets in by the loft, and so does a good deal of the river.\n`
    : "";
  return `// A line that starts with // is a comment, for your eyes only.
// Change anything you like, and play it again.

// Saved games know the adventure by the id before the title. Keep the id once you have published.
adventure ${id} "The Miller's Goose"
  > A goose has taken the mill. The miller would like it back.
  for 1 to 6 heroes

${use}

// Indented lines belong to the line above them.
opponent goose "The Goose"
  > Forty pounds of opinion.
  attack ${attack} "Peck"
  // Brackets hold a sum, so that the fight suits any party.
  defense ${defense}

// Play starts at the first scene and reads on into the next.
scene yard "The Mill Yard"
  // > is read aloud. ! is a note for the narrator.
  > The miller is on the roof. He says that he is inspecting it.
  >
  > From inside the mill comes the sound of something eating his flour.
  ! Let the players question him. He knows nothing, loudly.
  choice "How do you get in?"
    option "Through the front door"
      > The door creaks. The eating stops.
    option "Up the water wheel"
      // ${comment}
      challenge ${challenge}
        ${success}
          > {hero} slips in through the loft and lets down a rope.
          // A flag remembers something for later.
          set sneaked
${halfway}        ${failure}
          > {hero} goes round twice, and in by the mill race.
          the hero loses 1 stamina

scene mill "Inside the Mill"
  combat showdown "The Goose"
    > It is standing on the millstone, white with flour, or possibly just white.
    fight 1 goose
    if sneaked
      > It is watching the door, and you are behind it.
      each goose loses next action
    // Something to do other than hit things.
    action bag "Get a sack over it" from turn 2
      challenge ${bag}
        success
          > The sack says several things.
          one goose is defeated
  > The miller comes down. He says that the roof is fine.
  each hero gains 5 gold
  end victory "Flour Power"

// A playtest is a scripted game. Testing plays it and checks each \`expect\`.
playtest "the way up the wheel catches the goose off guard"
  party ${party.join(", ")}
  choose "Up the water wheel"
  ${climber} rolls ${roll[0]}
  ${hit[0].join("\n  ")}
  ${climber} waits
  expect goose 1 stamina ${hit[1]}
  ${climber} does bag
  ${climber} rolls ${roll[1]}
  expect victory "Flour Power"
`;
}
