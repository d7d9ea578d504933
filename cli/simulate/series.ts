import { listed } from "../../analysis/playtest/wording.ts";
import type { Series } from "../../analysis/simulate/batch.ts";
import { sizesFrom } from "../../analysis/simulate/goals.ts";
import { seriesOf } from "../../analysis/simulate/series.ts";
import { isWithin } from "../../runtime/game/limits.ts";
import { CallError } from "../failure.ts";
import { requireHeroes, type LoadedAdventure } from "../load-works.ts";
import type { SimulateOptions } from "./options.ts";

/** The series of games to play: one for each party size and mode that the options ask for. */
export function seriesFor(file: LoadedAdventure, options: SimulateOptions): Series[] {
  requireHeroes(file);
  const { adventure } = file;
  const { party, modes } = options;
  const roster = adventure.heroes.map(({ id }) => id);
  const unknownHero = party?.find((hero) => !roster.includes(hero));
  if (unknownHero !== undefined)
    throw new CallError(
      `There is no hero "${unknownHero}" in ${file.entry}.`,
      `Its heroes are ${listed(roster, "and")}. Part them with commas, and name one twice for twins. For a number of heroes, use --heroes.`,
    );
  const { min, max } = adventure.party;
  const sizes = party ? [party.length] : (options.sizes ?? sizesFrom(adventure.party));
  const wrongSize = sizes.find((size) => !isWithin(size, min, max));
  if (wrongSize !== undefined)
    throw new CallError(
      `${file.entry} is for parties of ${min === max ? min : `${min} to ${max}`}, not of ${wrongSize}.`,
      'Ask for a party of that size, or change the "for … heroes" line of the adventure.',
    );
  return seriesOf(party ? [party] : sizes, modes, options);
}
