import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { none } from "../symbolic/expression.ts";
import { label, lazy, loop, sequence, SKIP, type Step, when } from "../symbolic/steps.ts";
import { ANY_SCORE, type Context, notice, trigger } from "./context.ts";
import { ANY_HERO, heroesIn, refocus } from "./focus.ts";
import { heal } from "./stamina.ts";

/**
 * If the party is down, an `only` block ends. Outside one the real game is lost, and the model heals
 * the party, as the claim about traps supposes.
 */
export function giveUpIfDown(context: Context): Step {
  const giveUp =
    context.splits.at(-1)?.giveUp(context) ??
    sequence(label({ loses: true }), heal(context, heroesIn(context, ANY_HERO), MAX_VALUE, true));
  return when(none(context.builder.party.awake), giveUp);
}

/** What happens when the party is found to be down. */
export function partyDown(context: Context): Step {
  if (!context.handler) return giveUpIfDown(context);
  const rescue = trigger(
    {
      ...context,
      isRescuing: true,
      isCheckWaiting: true,
      hero: null,
      opponent: null,
      score: ANY_SCORE,
    },
    [context.handler],
  );
  return sequence(
    rescue,
    giveUpIfDown(context),
    context.hero === "focus" ? refocus(context) : SKIP,
  );
}

/** Whether play can go on here for a while with every hero down. */
export function defersCheck({ combat, hasEnded, isCheckWaiting }: Context): boolean {
  return combat !== null || hasEnded || isCheckWaiting;
}

/** The check that follows a statement outside combat. */
export function checkPartyDown(context: Context): Step {
  if (defersCheck(context)) return SKIP;
  const { party, watch } = context.builder;
  // Healing the party can make a `when` of the margin due, and that can strike it down again.
  const check = (again: Step): Step =>
    when(
      none(party.awake),
      lazy(() => sequence(partyDown(context), notice(context, ["stamina"], again))),
    );
  return watch.dueAfter(["stamina"]).length > 0 ? loop(check) : check(SKIP);
}
