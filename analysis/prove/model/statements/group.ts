import type { HeroSet } from "../../../../ir/effect.ts";
import { isTelling, type Statement, type StatementOf } from "../../../../ir/statement.ts";
import { MAX_PARTY } from "../../../../runtime/game/limits.ts";
import { known } from "../../../../runtime/game/script.ts";
import {
  above,
  and,
  atLeast,
  between,
  bit,
  equals,
  max,
  min,
  minus,
  none,
  type Num,
  plus,
  some,
} from "../../symbolic/expression.ts";
import {
  becomes,
  branch,
  chosen,
  effort,
  lazy,
  loop,
  sequence,
  set,
  SKIP,
  type Step,
  update,
  type Way,
  when,
} from "../../symbolic/steps.ts";
import { type Context, run, temporary } from "../context.ts";
import { gainAndLossHooks } from "../facts.ts";
import { ANY_HERO, type Heroes, heroesIn, pickFocus, refocus, someHeroes } from "../focus.ts";
import { gainCard, loseCard } from "../hero-cards.ts";
import { pause } from "../moves.ts";
import { checkPartyDown } from "../party-down.ts";
import { isWatched, runTriggers } from "../triggers.ts";
import { amountOf } from "../values.ts";
import { waitingJump } from "../waiting-jump.ts";

type Part = (inner: Context) => Step;

interface Round {
  statement: Statement;
  of: HeroSet;
  count: Num;
  /** The table has picked the heroes. */
  isPicked?: boolean;
  opening?: Part;
  body: Part;
  last?: Part[];
}

/** Runs `opening`, a body for so many heroes of a set and `last`, and then the first jump that any made. */
export function forHeroes(
  context: Context,
  { statement, of, count, isPicked = false, opening = () => SKIP, body, last = [] }: Round,
): Step {
  const { party, watch } = context.builder;
  const left = temporary(context, "heroes left", party.size.bounds[1] + last.length);
  const isFirst = temporary(context, "first hero", 1);
  const isOpen = temporary(context, "group open", 1);
  const waiting = waitingJump(context);
  const triggers = isWatched(context) ? watch.dueAfter(watch.changedBy([[statement]])) : [];
  const round = (nextHero: Step, end: Step): Step => {
    const inner: Context = {
      ...context,
      hero: "focus",
      group: { context, defer: waiting.defer, nextHero },
      isCheckWaiting: true,
      depth: context.depth + 1,
    };
    // Only for the first hero is it sure that no block has changed who belongs to the set.
    const toFirst = when(isPicked && none(left), pickFocus(context, of), refocus(context, of));
    // Unless a jump has cut a block short, the focus is still on the hero before.
    const toNext = when(
      isPicked && waiting.isNone,
      refocus(inner, { ...ANY_HERO, others: true }),
      refocus(context),
    );
    const forOne = sequence(when(some(isFirst), toFirst, toNext), set(isFirst, 0), body(inner));
    const forLast = last.map((step, index): Way => [
      equals(left, last.length - 1 - index),
      sequence(refocus(context), step(inner)),
    ]);
    const onward = sequence(
      set(left, minus(left, 1)),
      branch([atLeast(left, last.length), forOne], ...forLast),
      nextHero,
    );
    const first = opening({ ...inner, hero: null });
    const open = first === SKIP ? SKIP : when(none(isOpen), sequence(set(isOpen, 1), first));
    const close = sequence(runTriggers({ ...inner, hero: null }, triggers, SKIP), end);
    return sequence(open, when(some(left), onward, close));
  };
  const after = lazy(() =>
    sequence(context.hero === "focus" ? refocus(context) : SKIP, checkPartyDown(context)),
  );
  return sequence(
    update([
      becomes(left, plus(count, last.length)),
      becomes(isFirst, 1),
      becomes(isOpen, 0),
      waiting.clear,
    ]),
    loop((nextHero) => waiting.around(context, (end) => round(nextHero, end), after)),
  );
}

export function forEach(context: Context, statement: StatementOf<"for-each">): Step {
  const { of, body } = statement;
  const { count } = heroesIn(context, of);
  return forHeroes(context, { statement, of, count, body: (inner) => run(inner, body) });
}

/**
 * A block that only gives the picked heroes a card, or takes one, is followed for all of them at once.
 * That keeps count of the holders, and lets the table say whether the hero in focus is among them.
 */
function cardForAll(
  context: Context,
  { of, body }: StatementOf<"pick-several">,
  count: Num,
): Step | null {
  const { party, script } = context.builder;
  const [line, ...more] = body.filter((statement) => !isTelling(statement));
  if (line?.kind !== "effect" || line.who.kind !== "the-hero" || more.length > 0) return null;
  const { effect } = line;
  if (effect.kind !== "gain-card" && effect.kind !== "lose-card") return null;
  const card = known(script.cards, effect.card);
  const holding = party.holdings.get(card);
  if (!holding || gainAndLossHooks(card).length > 0) return null;
  const all = heroesIn(context, of);
  const withFocus = temporary(context, "focus picked", 1);
  const holders = between(
    max(minus(all.holding(card), minus(all.count, count)), min(withFocus, holding.focus)),
    min(all.holding(card), minus(count, bit(above(withFocus, holding.focus)))),
  );
  const picked: Heroes = {
    ...someHeroes(context, count, between(0, count)),
    holding: () => holders,
    hasFocus: some(withFocus),
  };
  return effort(
    MAX_PARTY * body.length,
    sequence(
      update([
        chosen(
          withFocus,
          bit(and(all.hasFocus, atLeast(count, all.count))),
          bit(and(all.hasFocus, some(count))),
        ),
      ]),
      effect.kind === "gain-card"
        ? gainCard(context, holding, picked, effect.until)
        : loseCard(context, holding, picked),
    ),
  );
}

export function pickSeveral(context: Context, statement: StatementOf<"pick-several">): Step {
  const { of, body } = statement;
  const candidates = heroesIn(context, of).count;
  const most = min(candidates, amountOf(context, statement.most));
  const least = min(most, amountOf(context, statement.least));
  const count = temporary(context, "heroes picked", context.builder.party.size.bounds[1]);
  return sequence(
    pause(context, statement, and(some(most), above(candidates, least))),
    update([chosen(count, least, most)]),
    cardForAll(context, statement, count) ??
      forHeroes(context, {
        statement,
        of,
        count,
        isPicked: true,
        body: (inner) => run(inner, body),
      }),
  );
}
