import { listed } from "../../analysis/playtest/wording.ts";
import { DEFAULT_GAMES, DEFAULT_SEED } from "../../analysis/simulate/batch.ts";
import { MODES } from "../../analysis/simulate/figures.ts";
import { sizesFrom } from "../../analysis/simulate/goals.ts";
import { MAX_SEED } from "../../analysis/simulate/random.ts";
import { POLICIES, policyNamed } from "../../analysis/simulate/policies/index.ts";
import { DEFAULT_POLICY } from "../../analysis/simulate/series.ts";
import type { Mode } from "../../ir/terms.ts";
import { isWithin, MAX_PARTY } from "../../runtime/game/limits.ts";
import { CallError } from "../failure.ts";

const MAX_GAMES = 10_000_000;
const MAX_THREADS = 64;

/** The options as they were typed. */
export type RawOptions = Partial<
  Record<
    "games" | "seed" | "party" | "heroes" | "mode" | "policy" | "threads" | "format" | "report",
    string
  >
>;

export interface SimulateOptions {
  games: number;
  seed: number;
  party: string[] | null;
  sizes: number[] | null;
  modes: readonly Mode[];
  policy: string;
  threads: number | null;
  format: "text" | "json";
  report: string | null;
}

function invalid(option: string, text: string, hint: string): never {
  throw new CallError(`--${option} cannot be "${text}".`, hint);
}

function wholeNumber(
  option: string,
  text: string | undefined,
  min: number,
  max: number,
): number | null {
  if (text === undefined) return null;
  if (/^\d+$/.test(text) && isWithin(Number(text), min, max)) return Number(text);
  return invalid(option, text, `Give a whole number from ${min} to ${max}.`);
}

export function threadsOption(text: string | undefined): number | null {
  return wholeNumber("threads", text, 1, MAX_THREADS);
}

function oneOf<Word extends string>(option: string, text: string, words: readonly Word[]): Word {
  return (
    words.find((word) => word === text.toLowerCase()) ??
    invalid(option, text, `Give ${listed(words)}.`)
  );
}

const itemsOf = (text: string): string[] =>
  text.split(",").map((item) => item.trim().normalize("NFC").toLowerCase());

function sizesOf(text: string): number[] {
  const sizes = itemsOf(text).flatMap((item) => {
    const [, first, last = first] = /^(\d+)(?:\s*(?:-|–|to)\s*(\d+))?$/.exec(item) ?? [];
    const [min, max] = [Number(first), Number(last)];
    if (isWithin(min, 1, max) && max <= MAX_PARTY) return sizesFrom({ min, max });
    return invalid(
      "heroes",
      text,
      `Give party sizes from 1 to ${MAX_PARTY}, such as 4 or 3-5 or 2,8. To name heroes, use --party.`,
    );
  });
  return [...new Set(sizes)].sort((a, b) => a - b);
}

export function parseOptions(raw: RawOptions): SimulateOptions {
  const { party, heroes, mode, policy = DEFAULT_POLICY, format = "text", report } = raw;
  if (party !== undefined && heroes !== undefined)
    throw new CallError(
      "--party and --heroes both say who plays.",
      "Name the heroes with --party, or give their number with --heroes.",
    );
  return {
    games: wholeNumber("games", raw.games, 1, MAX_GAMES) ?? DEFAULT_GAMES,
    seed: wholeNumber("seed", raw.seed, 0, MAX_SEED) ?? DEFAULT_SEED,
    party: party === undefined ? null : itemsOf(party),
    sizes: heroes === undefined ? null : sizesOf(heroes),
    modes:
      mode === undefined
        ? MODES
        : [...new Set(itemsOf(mode).map((item) => oneOf("mode", item, MODES)))],
    policy:
      policyNamed(policy) ??
      invalid(
        "policy",
        policy,
        `Give ${listed([...POLICIES.keys()])}. A name without its number means the newest.`,
      ),
    threads: threadsOption(raw.threads),
    format: oneOf("format", format, ["text", "json"]),
    report: report ?? null,
  };
}
