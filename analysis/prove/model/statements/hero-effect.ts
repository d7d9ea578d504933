import type { Companion } from "../../../../ir/cast.ts";
import type { Effect, HeroSet } from "../../../../ir/effect.ts";
import type { StatementOf } from "../../../../ir/statement.ts";
import { MAX_VALUE } from "../../../../runtime/game/limits.ts";
import { known } from "../../../../runtime/game/script.ts";
import { healsCompanionsToo } from "../../../../runtime/game/statements/effect.ts";
import {
  and,
  atLeast,
  bit,
  minus,
  not,
  type Num,
  or,
  plus,
  some,
  type Truth,
} from "../../symbolic/expression.ts";
import { branch, sequence, set, SKIP, type Step, type Way, when } from "../../symbolic/steps.ts";
import { type Context, hold, notice } from "../context.ts";
import { rolledAmount } from "../dice.ts";
import {
  CONSCIOUS_HERO,
  focusAlone,
  type Heroes,
  heroesIn,
  pickFocus,
  refocus,
  withFocus,
} from "../focus.ts";
import { gainCard, handOver, loseCard } from "../hero-cards.ts";
import { loseAll } from "../lose-all.ts";
import { pause } from "../moves.ts";
import { checkPartyDown } from "../party-down.ts";
import type { Purse } from "../party.ts";
import { afterLoss, changeFocusPurse, changePartyGold, changePurses } from "../purses.ts";
import { changeCompanion, heal, hurt, stun } from "../stamina.ts";
import { heroHolds } from "../values.ts";

/** With no heroes given, it affects the one in focus. */
function affectHeroes(context: Context, effect: Effect, amount: Num, heroes?: Heroes): Step {
  const { party, script } = context.builder;
  const targets = heroes ?? focusAlone(context);
  const change = (purse: Purse, sign: 1 | -1): Step =>
    heroes
      ? changePurses(context, purse, heroes, sign, amount)
      : changeFocusPurse(context, purse, sign, amount);
  switch (effect.kind) {
    case "heal":
      return sequence(heal(context, targets, MAX_VALUE), notice(context, ["stamina"]));
    case "gain":
    case "lose": {
      const sign = effect.kind === "gain" ? 1 : -1;
      if (effect.stat !== "stamina")
        return sequence(
          change(party.purses[effect.stat], sign),
          effect.stat === "gold" ? notice(context, ["gold"]) : SKIP,
        );
      return sign > 0
        ? sequence(heal(context, targets, amount), notice(context, ["stamina"]))
        : sequence(
            hurt(context, targets, amount),
            notice(context, ["stamina"], SKIP),
            checkPartyDown(context),
          );
    }
    case "gain-skill":
    case "lose-skill":
      return change(known(party.skills, effect.skill), effect.kind === "gain-skill" ? 1 : -1);
    case "gain-card":
    case "lose-card": {
      const holding = party.holdings.get(known(script.cards, effect.card));
      if (!holding) return SKIP;
      return effect.kind === "gain-card"
        ? gainCard(context, holding, targets, effect.until)
        : loseCard(context, holding, targets);
    }
    case "lose-all":
      return loseAll(context, effect.card, targets);
    case "lose-action":
      return stun(context, targets);
    // A hand-over has a step of its own, and the others are not for heroes.
    case "receive-card":
    case "join":
    case "leave":
    case "withdraw":
    case "return":
    case "defeat":
      return SKIP;
  }
}

function affectCompanion(context: Context, sheet: Companion, effect: Effect, amount: Num): Step {
  const { present, skills } = known(context.builder.party.companions, sheet.id);
  const noticed = (change: Step): Step => sequence(change, notice(context, ["stamina"]));
  if (effect.kind === "join" || effect.kind === "leave")
    return noticed(set(present, +(effect.kind === "join")));
  if (effect.kind === "heal") return noticed(changeCompanion(context, sheet, MAX_VALUE));
  if ("skill" in effect) {
    const skill = known(skills, effect.skill);
    const { lowest } = known(context.builder.party.skills, effect.skill);
    const changed =
      effect.kind === "gain-skill" ? plus(skill, amount) : afterLoss(skill, amount, lowest);
    return when(some(present), set(skill, changed));
  }
  if (!("stat" in effect) || effect.stat !== "stamina") return SKIP;
  return noticed(
    changeCompanion(context, sheet, effect.kind === "gain" ? amount : minus(0, amount)),
  );
}

function giveItem(
  context: Context,
  statement: StatementOf<"effect">,
  set: HeroSet,
  id: string,
): Step {
  const { party, script } = context.builder;
  if (context.hero !== "focus") return SKIP;
  const card = known(script.cards, id);
  const holding = party.holdings.get(card);
  const { count } = heroesIn(context, { ...set, others: true });
  const holds = heroHolds(context, card);
  return sequence(
    pause(context, statement, and(holds, atLeast(count, 2)), isRandom(statement)),
    holding
      ? when(
          and(holds, some(count)),
          withFocus(context, SKIP, () => handOver(context, holding, set)),
        )
      : SKIP,
  );
}

/** Whether chance picks, which the model treats as it does a die. */
export const isRandom = (statement: StatementOf<"effect" | "pick">): boolean =>
  statement.kind === "pick" ? statement.random === true : statement.who.kind === "random";

/** The table picks one of some heroes, or else of the other ways. With none open, nothing happens. */
export function pickHero(
  context: Context,
  site: StatementOf<"effect" | "pick">,
  set: HeroSet,
  body: (move: Step) => Step,
  others: Way[] = [],
): Step {
  const { count } = heroesIn(context, set);
  const guards = others.map(([guard]): Truth => guard);
  return sequence(
    pause(context, site, atLeast(plus(count, ...guards.map(bit)), 2), isRandom(site)),
    branch([some(count), body(pickFocus(context, set))], ...others, [
      not(or(some(count), ...guards)),
      SKIP,
    ]),
  );
}

export function heroEffect(context: Context, statement: StatementOf<"effect">): Step {
  const { who, effect } = statement;
  const { hero, builder } = context;
  const { party } = builder;
  const { roll, amount } = rolledAmount(context, "amount" in effect ? effect.amount : 0);
  // The amount is worked out before the focus moves, since it may read `the hero`.
  const onOne = (move: Step): Step =>
    sequence(
      roll(),
      hold(context, "amount", amount, (fixed) =>
        withFocus(context, move, (inner) => affectHeroes(inner, effect, fixed)),
      ),
    );
  const onCompanion = (sheet: Companion): Step =>
    sequence(roll(), affectCompanion(context, sheet, effect, amount));
  switch (who.kind) {
    case "the-hero":
      if (hero === null) return SKIP;
      return typeof hero === "string"
        ? sequence(roll(), affectHeroes(context, effect, amount))
        : onCompanion(hero);
    case "start-player":
      return onOne(when(some(party.awake), refocus(context, CONSCIOUS_HERO), refocus(context)));
    case "companion":
      return onCompanion(known(party.companions, who.companion).sheet);
    case "party":
      return sequence(
        roll(),
        changePartyGold(context, effect.kind === "gain" ? 1 : -1, amount),
        notice(context, ["gold"]),
      );
    case "the-opponent":
      return SKIP;
    case "each":
    case "one":
    case "random": {
      const { of } = who;
      if (of.kind !== "heroes") return SKIP;
      if (effect.kind === "receive-card") return giveItem(context, statement, of, effect.card);
      if (who.kind === "each") {
        const heroes = heroesIn(context, of);
        return sequence(roll(some(heroes.count)), affectHeroes(context, effect, amount, heroes));
      }
      const isOpen = who.kind === "one" && healsCompanionsToo(of, effect);
      const companions = [...party.companions.values()].map(({ sheet, present, stamina }): Way => [
        and(isOpen, some(present), !of.conscious || some(stamina)),
        onCompanion(sheet),
      ]);
      return pickHero(context, statement, of, onOne, companions);
    }
  }
}
