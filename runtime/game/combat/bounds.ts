import type { StatementOf } from "../../../ir/statement.ts";
import { emptyBits } from "../bits.ts";
import { expire } from "../cards.ts";
import { evaluate } from "../formulas.ts";
import type { Context } from "../frames.ts";
import type { Game } from "../game.ts";
import { MAX_OPPONENTS } from "../limits.ts";
import { renewPowers } from "../powers.ts";
import { known } from "../script.ts";
import { NOBODY, pushBlock } from "../stack.ts";
import { NONE, type Held } from "../state.ts";
import { changeStamina } from "../vitals.ts";
import { activeCombat, combatStatement } from "./foes.ts";

const COMBAT_ENDS = ["turn", "combat"] as const;

export function wakeBoosted(game: Game): void {
  game.state.members.forEach((member, who) => member.boosted && changeStamina(game, who, 1));
}

/** Ends the combat in progress, however that came about. */
export function stopCombat(game: Game): void {
  const combat = activeCombat(game.state);
  if (!combat) return;
  Object.assign(combat, { phase: "over", waiting: [], hooks: [], deal: [] });
  game.listener?.({ kind: "combat-ended", title: combatStatement(game, combat).title });
  wakeBoosted(game);
  for (const member of game.state.members) {
    member.stunned = false;
    member.lastTarget = NONE;
  }
  renewPowers(game, COMBAT_ENDS);
  expire(game, COMBAT_ENDS);
}

export function startCombat(game: Game, statement: StatementOf<"combat">, { hero }: Context): void {
  const { state } = game;
  const node = known(game.script.numbers, statement);
  // An `on party down` block can start a combat in the middle of another, which is then over.
  state.stack = state.stack.filter((frame) => frame.kind !== "combat");
  const depth = state.stack.length;
  stopCombat(game);
  const expiries = state.stack.splice(depth);

  const actions = statement.actions.length;
  state.combat = {
    node,
    turn: 0,
    phase: "opening",
    cursor: 0,
    check: false,
    called: false,
    foes: [],
    waiting: [],
    hooks: [],
    deal: [],
    mercies: [],
    uses: new Array<number>(actions).fill(0),
    closed: emptyBits(actions),
    announced: emptyBits(actions),
    fired: emptyBits(statement.phases.length),
  };
  renewPowers(game, COMBAT_ENDS);
  game.listener?.({ kind: "combat", title: statement.title });
  state.stack.push({ kind: "combat", node, hero, foe: NONE, ending: NONE });
  pushBlock(game, statement.opening, { hero, foe: NONE });
  state.stack.push(...expiries);
}

export function bringFoes(game: Game, opponent: string, wanted: number): void {
  const foes = activeCombat(game.state)?.foes;
  if (!foes) return;
  const kind = known(game.script.opponents, opponent);
  const count = Math.min(
    wanted,
    MAX_OPPONENTS - foes.filter(({ place }) => place !== "removed").length,
  );
  const before = foes.findLast((foe) => foe.opponent === opponent)?.number ?? 0;
  const stamina = Math.max(1, evaluate(game, kind.stamina, NOBODY));
  for (let step = 1; step <= count; step++) {
    const cards: Held[] = [];
    for (const card of kind.cards) cards.push({ card, until: null, uses: [] });
    foes.push({
      opponent,
      number: before + step,
      place: "present",
      stamina,
      maxStamina: stamina,
      stunned: false,
      cards,
      former: [],
    });
  }
  game.state.effort += count;
  if (count > 0) game.listener?.({ kind: "arrived", opponent, count });
}
