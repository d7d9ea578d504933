import { mixed } from "./mixed.ts";
import { narrow } from "./narrow.ts";
import { CHANCES } from "./narrow-chances.ts";
import { DICE } from "./narrow-dice.ts";
import { SPLITS } from "./narrow-splits.ts";
import { randomFrom } from "./random.ts";
import { withRules } from "./rules.ts";
import { TRAP_MARK, trapped } from "./trapped.ts";

/** Of eight adventures, one has a planted trap, two are narrow and five are mixed. */
const WRITERS = [trapped, narrow, narrow, mixed, mixed, mixed, mixed, mixed];

/**
 * The seeds from here on also write dice as amounts, draws, a party that splits, named numbers,
 * variables, margin `when` blocks, `whenever`, `repeat`, rows that come once, party prices, locks
 * and immunities. They plant no traps.
 */
export const CHANCE_AND_SPLIT_SEED = 1_000_000;
const CHANCE_AND_SPLIT_WRITERS = [
  (random) => narrow(random, [...CHANCES, ...SPLITS]),
  (random) => narrow(random, [...CHANCES, ...SPLITS]),
  (random) => mixed(random, true),
  (random) => mixed(random, true),
  (random) => mixed(random, true),
];

/** The seeds from here on declare `rules`. They plant no traps. */
const RULES_SEED = 2_000_000;
const RULES_WRITERS = [
  (random) => random.one(DICE)(random),
  (random) => random.one(DICE)(random),
  (random) => withRules(random, narrow(random)),
  (random) => withRules(random, random.one(CHANCE_AND_SPLIT_WRITERS)(random)),
  (random) => withRules(random, mixed(random, random.odds(50), ["challenges", "skills"])),
  (random) => withRules(random, mixed(random, false, ["bonuses", "boosts", "fate"])),
  (random) => withRules(random, mixed(random, false, ["specialAttacks", "secondDefence"])),
];

/** The seeds from here on also write `loses all`, `came from`, priced questions and `once` wares. */
const BARGAINS_SEED = 3_000_000;
const BARGAINS_WRITERS = [
  ["losesAll", "losesAll", "hooks", "totals", "durations"],
  ["cameFrom", "cameFrom", "goBack", "triggers"],
  ["bargains", "bargains", "partyPrices", "interviews", "locks"],
].map((wanted) => (random) => mixed(random, true, wanted));

const writersFor = (seed: number) =>
  seed >= BARGAINS_SEED
    ? BARGAINS_WRITERS
    : seed >= RULES_SEED
      ? RULES_WRITERS
      : seed >= CHANCE_AND_SPLIT_SEED
        ? CHANCE_AND_SPLIT_WRITERS
        : WRITERS;

/** The first `count` seeds of each range, taken in turn. The third range has half as many, and the fourth a quarter. */
export const firstSeeds = (count: number) =>
  Array.from({ length: count }, (_, index) => [
    index,
    CHANCE_AND_SPLIT_SEED + index,
    ...(index % 2 ? [] : [RULES_SEED + index / 2]),
    ...(index % 4 ? [] : [BARGAINS_SEED + index / 4]),
  ]).flat();

/**
 * A tiny adventure that compiles. If one line of it was planted to spring a trap, `trapLine` is that
 * line's number, counted from 1.
 */
export function generate(seed: number): { text: string; trapLine: number | null } {
  const random = randomFrom(seed);
  const lines = random.one(writersFor(seed))(random);
  const trap = lines.findIndex((line) => line.endsWith(TRAP_MARK));
  return {
    text: `${lines.join("\n").replace(TRAP_MARK, "")}\n`,
    trapLine: trap < 0 ? null : trap + 1,
  };
}
