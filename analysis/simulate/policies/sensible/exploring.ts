import type { Chance } from "../../../../runtime/odds/dice.ts";
import type { ChoicePrompt } from "../../sight/prompt.ts";
import { bestOf } from "./worth.ts";

/** How often each option of each choice has been taken. */
export type Trail = Map<number, number[]>;

/** An option marked `unwise` is taken only when every other has been tried so many times. */
const PATIENCE = 20;

/** Whether every option but the unwise has been taken at least so often. */
export function isWornOut(trail: Trail, { place, options }: ChoicePrompt, times: number): boolean {
  const taken = trail.get(place);
  return options.every(({ option, unwise }) => unwise || (taken?.[option] ?? 0) >= times);
}

/** Something new if there is any; else mostly what has been tried least, though anything may come up. */
export function chooseOption(trail: Trail, prompt: ChoicePrompt, chance: Chance): number {
  const taken = trail.get(prompt.place) ?? [];
  const desperate = isWornOut(trail, prompt, PATIENCE);
  const score = ({ option, unwise }: ChoicePrompt["options"][number]): number => {
    if (unwise && !desperate) return -1;
    const times = taken[option] ?? 0;
    return times === 0 ? 1 + chance() : chance() / times;
  };
  const option = bestOf(prompt.options, score)?.option ?? 0;
  taken[option] = (taken[option] ?? 0) + 1;
  trail.set(prompt.place, taken);
  return option;
}
