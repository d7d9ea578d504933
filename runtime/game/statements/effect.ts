import type { Effect, HeroSet, OpponentSet, Who } from "../../../ir/effect.ts";
import { hasDice } from "../../../ir/formula.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import {
  asOpponent,
  asHero,
  canHandOver,
  gainCard,
  handOver,
  loseAll,
  loseCard,
} from "../cards.ts";
import { activeCombat, opponentAt, opponentsWhere, nameOf } from "../combat/opponents.ts";
import { amountOf } from "../formulas.ts";
import type { Context, Task } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { MAX_VALUE } from "../limits.ts";
import { actingStartPlayer, findCompanion, heroesIn, holds, memberAt } from "../party.ts";
import { changePartyGold } from "../party-gold.ts";
import { pushAmount, pushPlainFrame, pushTasks } from "../stack.ts";
import { NONE, type OpponentState, type State } from "../state.ts";
import {
  changeOpponentStamina,
  changeCurrency,
  changeSkill,
  changeStamina,
  stun,
} from "../stats.ts";

export function isHealing(effect: Effect | null): boolean {
  return effect?.kind === "heal" || (effect?.kind === "gain" && effect.stat === "stamina");
}

/** Whatever heals one hero can heal a companion instead. */
export function healsCompanionsToo(set: HeroSet, effect: Effect | null): boolean {
  return isHealing(effect) && !set.filter?.held;
}

function isWithinReach(opponent: OpponentState, effect: Effect | null, each: boolean): boolean {
  if (effect?.kind === "return") return opponent.place === "withdrawn";
  return (
    opponent.place === "present" ||
    (opponent.place === "withdrawn" && each && effect?.kind === "gain-card")
  );
}

/** The heroes or opponents that `one …` or `each …` can affect. `pick one …` has no effect. */
export function candidatesOf(
  position: Position,
  set: HeroSet | OpponentSet,
  effect: Effect | null,
  each: boolean,
  hero: number,
): number[] {
  const { state } = position;
  if (set.kind === "opponents") {
    const { opponent: kind, filter } = set;
    return opponentsWhere(
      state,
      (opponent) =>
        (kind === null || opponent.opponent === kind) &&
        isWithinReach(opponent, effect, each) &&
        (!filter || holds(opponent, filter.card) === filter.held),
    );
  }
  const heroes = heroesIn(state, set, hero);
  if (effect?.kind === "receive-card")
    return heroes.filter((who) => canHandOver(position, hero, effect.card, who));
  if (each || !healsCompanionsToo(set, effect)) return heroes;
  state.members.forEach(
    (member, who) =>
      member.companion &&
      member.present &&
      (!set.conscious || member.stamina > 0) &&
      heroes.push(who),
  );
  return heroes;
}

function affectMember(
  game: Game,
  who: number,
  effect: Effect,
  amount: number,
  hero: number,
): Task[] {
  const member = memberAt(game.state, who);
  if (effect.kind === "join" || effect.kind === "leave") {
    const present = effect.kind === "join";
    if (member.present !== present)
      game.listener?.({ kind: present ? "joined" : "left", subject: who });
    member.present = present;
  }
  if (!member.present) return [];
  if (effect.kind === "heal") changeStamina(game, who, MAX_VALUE);
  else if ("skill" in effect) changeSkill(game, who, effect.skill, amount);
  else if ("stat" in effect) {
    if (effect.stat === "stamina") changeStamina(game, who, amount);
    else changeCurrency(game, who, effect.stat, amount);
  } else if (member.companion) return [];
  else if (effect.kind === "gain-card")
    return gainCard(game, asHero(who), effect.card, effect.until);
  else if (effect.kind === "lose-card") return loseCard(game, asHero(who), effect.card);
  else if (effect.kind === "lose-all") return loseAll(game, asHero(who), effect.card);
  else if (effect.kind === "receive-card") return handOver(game, hero, effect.card, who);
  else if (effect.kind === "lose-action") stun(game, member, who);
  return [];
}

function moveOpponent(game: Game, opponent: OpponentState, place: OpponentState["place"]): void {
  if (opponent.place === place) return;
  opponent.place = place;
  if (place === "removed") opponent.stamina = 0;
  game.listener?.({
    kind: place === "present" ? "returned" : place === "withdrawn" ? "withdrew" : "removed",
    subject: nameOf(opponent),
  });
}

function affectOpponent(game: Game, index: number, effect: Effect, amount: number): Task[] {
  const opponent = opponentAt(game.state, index);
  if (opponent.place === "removed") return [];
  if (effect.kind === "gain-card")
    return gainCard(game, asOpponent(index), effect.card, effect.until);
  if (effect.kind === "lose-card") return loseCard(game, asOpponent(index), effect.card);
  if (effect.kind === "lose-all") return loseAll(game, asOpponent(index), effect.card);
  if (effect.kind === "heal") changeOpponentStamina(game, index, MAX_VALUE);
  else if ("stat" in effect && effect.stat === "stamina")
    changeOpponentStamina(game, index, amount);
  else if (effect.kind === "lose-action") stun(game, opponent, nameOf(opponent));
  else if (effect.kind === "withdraw") moveOpponent(game, opponent, "withdrawn");
  else if (effect.kind === "return") moveOpponent(game, opponent, "present");
  else if (effect.kind === "defeat") moveOpponent(game, opponent, "removed");
  return [];
}

export function meansOpponents(who: Who): boolean {
  return who.kind === "the-opponent" || ("of" in who && who.of.kind === "opponents");
}

/** Applies an effect to its targets, or first has its dice asked for. */
export function applyEffect(
  game: Game,
  statement: StatementOf<"effect">,
  targets: readonly number[],
  context: Context,
): void {
  const formula = "amount" in statement.effect ? statement.effect.amount : 0;
  if (!hasDice(formula))
    applyAmount(game, statement, targets, amountOf(game, formula, context), context.hero);
  else if (targets.length > 0) pushAmount(game, statement, context, targets);
}

/** Applies an effect of a known size to all its targets, and then runs the cards that it set off, in order. */
export function applyAmount(
  game: Game,
  { who, effect }: StatementOf<"effect">,
  targets: readonly number[],
  size: number,
  hero: number,
): void {
  const amount = effect.kind === "lose" || effect.kind === "lose-skill" ? -size : size;
  if (who.kind === "party") return changePartyGold(game, amount);
  const affect = meansOpponents(who) ? affectOpponent : affectMember;
  game.state.effort += Math.max(0, targets.length - 1);
  const tasks: Task[] = [];
  for (const target of targets)
    for (const task of affect(game, target, effect, amount, hero)) tasks.push(task);
  pushTasks(game, tasks);
}

export function singleTarget(
  state: State,
  who: Exclude<Who, { of: unknown } | { kind: "party" }>,
  { hero, foe }: Context,
): number {
  if (who.kind === "companion") return findCompanion(state, who.companion);
  if (who.kind === "the-opponent") return activeCombat(state) ? foe : NONE;
  return who.kind === "the-hero" ? hero : actingStartPlayer(state);
}

export function runEffect(game: Game, statement: StatementOf<"effect">, context: Context): void {
  const { who, effect } = statement;
  if (who.kind === "party") applyEffect(game, statement, game.state.seats, context);
  else if (!("of" in who)) {
    const target = singleTarget(game.state, who, context);
    if (target !== NONE) applyEffect(game, statement, [target], context);
  } else if (who.kind !== "each") pushPlainFrame(game, "pick", statement, context);
  else
    applyEffect(game, statement, candidatesOf(game, who.of, effect, true, context.hero), context);
}
