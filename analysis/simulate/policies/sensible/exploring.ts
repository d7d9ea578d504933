import type { Chance } from "../../../../runtime/odds/dice.ts";
import { bestOf } from "./worth.ts";

/** How often each option of each choice has been taken. */
export type Trail = Map<number, number[]>;

export function isWornOut(trail: Trail, place: number, options: readonly number[]): boolean {
  const taken = trail.get(place);
  return taken !== undefined && options.every((option) => (taken[option] ?? 0) > 0);
}

/** Something new if there is any; else mostly what has been tried least, though anything may come up. */
export function chooseOption(
  trail: Trail,
  place: number,
  options: readonly number[],
  chance: Chance,
): number {
  const taken = trail.get(place) ?? [];
  const score = (option: number): number => {
    const times = taken[option] ?? 0;
    return times === 0 ? 1 + chance() : chance() / times;
  };
  const option = bestOf(options, score) ?? 0;
  taken[option] = (taken[option] ?? 0) + 1;
  trail.set(place, taken);
  return option;
}
