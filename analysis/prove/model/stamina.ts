import type { Companion } from "../../../ir/cast.ts";
import { known } from "../../../runtime/game/script.ts";
import {
  above,
  and,
  atLeast,
  between,
  bit,
  ifElse,
  max,
  min,
  minus,
  none,
  not,
  type Num,
  operation,
  or,
  perhaps,
  plus,
  some,
  times,
} from "../symbolic/expression.ts";
import { becomes, sequence, set, SKIP, type Step, update, when } from "../symbolic/steps.ts";
import { type Context, hold } from "./context.ts";
import { fixedValue } from "../../../ir/arithmetic.ts";
import { type Heroes, someHeroes } from "./focus.ts";
import type { Holding } from "./party.ts";
import { valueOf } from "./values.ts";

export function hurt(context: Context, heroes: Heroes, amount: Num): Step {
  const { awake, focusAwake, weakest, totalStamina, ready, stunned, stamina } =
    context.builder.party;
  const fall = (count: Num, damage: Num): Step => {
    const least = ifElse(atLeast(damage, stamina[1]), count, 0);
    const most = ifElse(above(weakest, damage), 0, count);
    const total = set(
      totalStamina,
      minus(totalStamina, times(count, damage)),
      minus(totalStamina, times(count, min(damage, weakest))),
    );
    const record = (falls: Num): Step => {
      const survives = or(not(heroes.hasFocus), none(falls), perhaps(above(count, falls)));
      return update([
        becomes(focusAwake, bit(and(some(focusAwake), survives))),
        becomes(awake, minus(awake, falls)),
        becomes(weakest, minus(weakest, damage)),
        ...(context.combat ? [ready, stunned] : []).map((own) =>
          becomes(own, minus(own, falls), min(own, awake)),
        ),
      ]);
    };
    // Those who still stand have from 1 Stamina to the most that a sheet gives.
    const falls = between(
      max(least, minus(awake, totalStamina)),
      min(most, minus(awake, operation("/", totalStamina, stamina[1]))),
    );
    return sequence(total, hold(context, "falls", falls, record));
  };
  return hold(context, "hurt", heroes.awake, (count) =>
    hold(context, "harm", min(amount, stamina[1]), (damage) =>
      when(and(some(count), some(damage)), fall(count, damage)),
    ),
  );
}

/** The cards that keep a hero out of play. */
const keepingOut = ({ builder: { script, party } }: Context): Holding[] =>
  [...party.holdings.values()].filter(({ card }) => script.cardLines["out-of-play"].has(card.id));

/** Unless it is `forced`, it does not wake those who are out of play. */
export function heal(context: Context, heroes: Heroes, amount: Num, forced = false): Step {
  const cards = forced ? [] : keepingOut(context);
  const mostOut = plus(0, ...cards.map(({ card }) => heroes.holding(card)));
  const isFocusOut = or(...cards.map(({ focus }) => some(focus)));
  const { size, awake, focusAwake, weakest, totalStamina, ready, boosted, stamina } =
    context.builder.party;
  const rise = (count: Num, woken: Num, gain: Num): Step =>
    update([
      becomes(
        weakest,
        min(
          heroes.isEveryone ? plus(weakest, gain) : weakest,
          ifElse(some(woken), gain, stamina[0]),
        ),
      ),
      becomes(
        focusAwake,
        bit(
          or(
            some(focusAwake),
            atLeast(plus(awake, woken), size),
            and(heroes.hasFocus, not(isFocusOut), some(woken)),
          ),
        ),
      ),
      becomes(awake, plus(awake, woken)),
      becomes(
        totalStamina,
        max(plus(totalStamina, woken), times(awake, weakest)),
        min(plus(totalStamina, times(count, gain)), times(awake, stamina[1])),
      ),
      becomes(
        boosted,
        min(boosted, bit(and(none(woken), none(mostOut)))),
        min(boosted, minus(size, awake)),
      ),
      ...(context.combat?.isHeroesPhase ? [becomes(ready, ready, plus(ready, woken))] : []),
    ]);
  const unconscious = min(minus(heroes.count, heroes.awake), minus(size, awake));
  return hold(context, "healed", heroes.count, (count) =>
    hold(
      context,
      "woken",
      mostOut === 0 ? unconscious : between(minus(unconscious, mostOut), unconscious),
      (woken) =>
        hold(context, "healing", min(amount, stamina[1]), (gain) =>
          when(some(gain), rise(count, woken, gain)),
        ),
    ),
  );
}

/** Some of the unconscious, and at least so many, get 1 Stamina. */
export function wake(context: Context, least: Num): Step {
  const { size, awake } = context.builder.party;
  return hold(context, "waking", between(least, minus(size, awake)), (count) =>
    heal(context, someHeroes(context, count, 0), 1),
  );
}

export function wakeBoosted(context: Context): Step {
  const { boosted } = context.builder.party;
  return when(some(boosted), sequence(wake(context, 1), set(boosted, 0)));
}

export function stun(context: Context, heroes: Heroes): Step {
  const { awake, ready, stunned } = context.builder.party;
  if (!context.combat) return SKIP;
  const most = min(awake, plus(stunned, heroes.awake));
  return context.combat.isHeroesPhase
    ? update([
        becomes(ready, minus(ready, heroes.awake), min(ready, minus(awake, heroes.awake))),
        becomes(stunned, stunned, most),
      ])
    : set(stunned, max(stunned, heroes.awake), most);
}

export function companionsFullStamina(context: Context, sheet: Companion): Num {
  const { bounds } = known(context.builder.party.companions, sheet.id).stamina;
  return fixedValue(sheet.stamina, 1) === null
    ? between(1, bounds[1])
    : max(1, valueOf({ ...context, seesAll: true }, sheet.stamina));
}

/** Nothing happens to a companion who is away. */
export function changeCompanion(context: Context, sheet: Companion, change: Num): Step {
  const { present, stamina } = known(context.builder.party.companions, sheet.id);
  return when(
    some(present),
    set(stamina, min(plus(stamina, change), max(stamina, companionsFullStamina(context, sheet)))),
  );
}
