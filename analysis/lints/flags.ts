import { nearWords } from "../../diagnostics/spelling.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Warn } from "./lint.ts";

/** Looking for a likely word is slow, and a script with more loose flags than this has other troubles. */
const MOST_GUESSES = 50;

/** The first `set` and the first test of each flag, wherever in a piece of IR they stand. */
function collect(data: unknown, sets: Map<string, object>, tests: Map<string, object>): void {
  if (typeof data !== "object" || data === null) return;
  if (Array.isArray(data)) return data.forEach((item) => collect(item, sets, tests));
  if (!("flag" in data)) {
    for (const value of Object.values(data)) collect(value, sets, tests);
    return;
  }
  const mentions = !("value" in data) ? tests : data.value ? sets : null;
  if (mentions && !mentions.has(String(data.flag))) mentions.set(String(data.flag), data);
}

/** The condition that was meant, if a name is that of something else. */
function testOf({ cards, counters }: Omit<Adventure, "playtests">, name: string): string | null {
  if (cards.some(({ id }) => id === name)) return `any hero has ${name}`;
  return counters.some(({ id }) => id === name) ? `[${name} > 0]` : null;
}

export function lintFlags({ playtests, ...script }: Adventure, warn: Warn): void {
  if (script.flags.length === 0) return;
  const [sets, tests, expected] = [
    new Map<string, object>(),
    new Map<string, object>(),
    new Map<string, object>(),
  ];
  collect(script, sets, tests);
  collect(playtests, new Map(), expected);

  // A misspelt flag is both never set and never tested, and is one fault.
  const misspelt = new Set<string>();
  [...tests]
    .filter(([flag]) => !sets.has(flag))
    .forEach(([flag, test], index) => {
      const guess =
        (index < MOST_GUESSES && (testOf(script, flag) ?? nearWords(flag, sets.keys())[0])) || null;
      if (guess !== null) misspelt.add(guess);
      warn("flag-never-set", test, flag, guess);
    });
  for (const [flag, set] of sets)
    if (!tests.has(flag) && !expected.has(flag) && !misspelt.has(flag))
      warn("flag-never-tested", set, flag);
}
