import type { CardLineOf } from "../../../ir/card.ts";
import type { Skill } from "../../../ir/terms.ts";
import type { AnswerOf } from "../answers.ts";
import { amountOf } from "../formulas.ts";
import type { Context, RollFrame, Slot, Way } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { memberAt } from "../party.ts";
import { findPower, lineOf, powersOf, usePower } from "../powers.ts";
import type { TurnQuestion, Weapon } from "../questions.ts";
import { wayFor } from "../rolls/pool.ts";
import { pushRoll } from "../rolls/slots.ts";
import { known } from "../script.ts";
import { NONE } from "../state.ts";
import { foeAt, foesWhere, isStanding } from "./foes.ts";
import { startHit } from "./hit.ts";
import { defenseOf } from "./ratings.ts";

const SKILL_WEAPONS: readonly Weapon[] = [
  { skill: "close-combat", power: null, area: false },
  { skill: "ranged-combat", power: null, area: false },
];

/** An area attack names no opponent, and is aimed at all who stand. */
function aimedAt({ state }: Position, foe: number): number[] {
  return foe === NONE ? foesWhere(state, isStanding) : isStanding(foeAt(state, foe)) ? [foe] : [];
}

/** The pool and target of an attack, or null with nobody to hit. The lowest Defense is the target. */
export function attackWay(
  position: Position,
  context: Context,
  skill: Skill | null,
  special: CardLineOf<"attack"> | null,
): Way | null {
  const defenses = aimedAt(position, context.foe).map((foe) =>
    defenseOf(position, { hero: context.hero, foe }),
  );
  if (defenses.length === 0) return null;
  return wayFor(
    position,
    context,
    "attack",
    skill,
    special ? amountOf(position, special.dice, context) : 0,
    Math.min(...defenses),
  );
}

/** The roll that a weapon would make against an opponent, or null if it cannot be used on that one. */
export function previewAttack(
  position: Position,
  who: number,
  { skill, power, area }: Weapon,
  foe: number,
): Way | null {
  if (power && !area && !findPower(powersOf(position, "attack", { hero: who, foe }), power))
    return null;
  return attackWay(
    position,
    { hero: who, foe: area ? NONE : foe },
    skill,
    power && lineOf<"attack">(position, power),
  );
}

/** Both skills, and each special attack that the hero can use on at least one of the opponents. */
export function weaponsOf(position: Position, hero: number, foes: readonly number[]): Weapon[] {
  if (foes.length === 0) return [];
  const weapons = [...SKILL_WEAPONS];
  const lines = memberAt(position.state, hero).cards.flatMap(
    ({ card }) => known(position.script.cards, card).lines,
  );
  const conditional = lines.some((line) => line.kind === "attack" && line.condition !== null);
  for (const foe of conditional ? foes : foes.slice(0, 1)) {
    for (const power of powersOf(position, "attack", { hero, foe })) {
      if (
        weapons.some(
          (weapon) => weapon.power?.card === power.card && weapon.power.line === power.line,
        )
      )
        continue;
      weapons.push({ skill: null, power, area: lineOf<"attack">(position, power).area });
    }
  }
  return weapons;
}

export function declareAttack(
  game: Game,
  { who, weapons, foes }: TurnQuestion,
  answer: AnswerOf<"attack">,
): boolean {
  const weapon = Number.isInteger(answer.weapon) ? weapons[answer.weapon] : undefined;
  if (!weapon || !(weapon.area || foes.includes(answer.foe))) return false;
  const context = { hero: who, foe: weapon.area ? NONE : answer.foe };
  const power =
    weapon.power && !weapon.area
      ? findPower(powersOf(game, "attack", context), weapon.power)
      : weapon.power;
  if (power === undefined) return false;
  if (power) usePower(game, power);
  pushRoll(
    game,
    "attack",
    power ? known(game.script.numbers, lineOf(game, power)) : NONE,
    context,
    weapon.skill,
  );
  return true;
}

export function settleAttack(game: Game, frame: RollFrame, { successes }: Slot): void {
  const blows = aimedAt(game, frame.foe)
    .map((foe) => ({
      foe,
      damage: Math.floor(successes / defenseOf(game, { hero: frame.hero, foe })),
    }))
    .filter(({ damage }) => damage > 0);
  if (blows.length > 0) startHit(game, frame, "dealt", blows);
  else memberAt(game.state, frame.hero).lastTarget = frame.foe;
}
