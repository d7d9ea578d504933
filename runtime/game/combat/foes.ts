import type { StatementOf } from "../../../ir/statement.ts";
import type { FoeName } from "../events.ts";
import type { Position } from "../game.ts";
import { known, nothingAt, statementAt } from "../script.ts";
import type { Combat, Foe, State } from "../state.ts";

const NO_FOES: readonly Foe[] = [];

/** The combat in progress, if there is one. */
export function activeCombat({ combat }: State): Combat | null {
  return combat && combat.phase !== "over" ? combat : null;
}

export function combatStatement({ script }: Position, combat: Combat): StatementOf<"combat"> {
  return statementAt<"combat">(script, combat.node);
}

/** Every opponent that has appeared in the combat in progress. */
export function activeFoes(state: State): readonly Foe[] {
  return activeCombat(state)?.foes ?? NO_FOES;
}

export function foeAt(state: State, foe: number): Foe {
  return state.combat?.foes[foe] ?? nothingAt(foe);
}

export function findFoe(state: State, { opponent, number }: FoeName): number {
  return (state.combat?.foes ?? NO_FOES).findIndex(
    (foe) => foe.opponent === opponent && foe.number === number,
  );
}

export function foesWhere(state: State, test: (foe: Foe) => boolean): number[] {
  const found: number[] = [];
  const foes = activeFoes(state);
  for (let index = 0; index < foes.length; index++) if (test(foes[index] as Foe)) found.push(index);
  return found;
}

export function isStanding(foe: Foe): boolean {
  return foe.place === "present" && foe.stamina > 0;
}

export function isDefeated(foe: Foe): boolean {
  return foe.place === "removed" || foe.stamina === 0;
}

export function nameOf({ opponent, number }: Foe): FoeName {
  return { opponent, number };
}

/** An opponent's title, with its number where there are several of its kind. */
export function foeName({ script, state }: Position, index: number): string {
  const foe = foeAt(state, index);
  const { title } = known(script.opponents, foe.opponent);
  return findFoe(state, { opponent: foe.opponent, number: 2 }) < 0
    ? title
    : `${title} ${foe.number}`;
}
