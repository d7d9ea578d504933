import { listed } from "../../analysis/playtest/wording.ts";
import type { Series } from "../../analysis/simulate/batch.ts";
import { sizesFrom } from "../../analysis/simulate/goals.ts";
import { isWithin } from "../../runtime/game/limits.ts";
import { CallError } from "../failure.ts";
import type { Sound } from "../sound.ts";
import type { Options } from "./options.ts";

/** The series that the options ask of one adventure. */
export function planSeries({ adventure, entry }: Sound, options: Options): Series[] {
  const { party, modes, policy, seed, games } = options;
  const roster = adventure.heroes.map(({ id }) => id);
  if (roster.length === 0)
    throw new CallError(
      `There is no hero in ${entry} to play it.`,
      'Declare a hero, or add the line "use standard".',
    );
  const stranger = party?.find((hero) => !roster.includes(hero));
  if (stranger !== undefined)
    throw new CallError(
      `There is no hero "${stranger}" in ${entry}.`,
      `Its heroes are ${listed(roster, "and")}. Part them with commas, and name one twice for twins. For a number of heroes, use --heroes.`,
    );
  const { min, max } = adventure.party;
  const sizes = party ? [party.length] : (options.sizes ?? sizesFrom(adventure.party));
  const misfit = sizes.find((size) => !isWithin(size, min, max));
  if (misfit !== undefined)
    throw new CallError(
      `${entry} is for parties of ${min === max ? min : `${min} to ${max}`}, not of ${misfit}.`,
      'Ask for a party of that size, or change the "for … heroes" line of the adventure.',
    );
  return sizes.flatMap((size) =>
    modes.map((mode) => ({ party: party ?? size, mode, policy, seed, games })),
  );
}
