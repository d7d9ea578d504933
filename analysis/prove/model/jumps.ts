import type { Scene } from "../../../ir/adventure.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { COMBAT_ENDS } from "../../../runtime/game/combat/stop.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { SCENE_RENEWS } from "../../../runtime/game/scenes.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import { memo } from "../memo.ts";
import { and, between, equals, minus, none, not, some } from "../symbolic/expression.ts";
import {
  at,
  label,
  lazy,
  sequence,
  set,
  shared,
  SKIP,
  type Step,
  stop,
  when,
} from "../symbolic/steps.ts";
import { type Builder, type Context, notice, run } from "./context.ts";
import { entrancesOf } from "./entrances.ts";
import { ANY_HERO, heroesIn } from "./focus.ts";
import { expire, heroHooks, renewPowers } from "./hero-cards.ts";
import { checkPartyDown, giveUpIfDown } from "./party-down.ts";
import { changePurses } from "./purses.ts";
import { queue } from "./queue.ts";
import { changeCompanion, wake, wakeBoosted } from "./stamina.ts";
import { rejoin, wholeParty } from "./split.ts";
import { actOf, actValue, paidOf, previousSceneOf, sceneValue, visitedOf } from "./story.ts";

/** The stages of leaving a scene. A card that jumps in one of them changes only where play goes. */
const STAGES = ["scene cards", "act hooks", "act cards", "act"] as const;

export function sceneContext(builder: Builder, scene: Scene): Context {
  const handler = scene.partyDown ?? builder.script.adventure.partyDown;
  return {
    builder,
    scene,
    hero: null,
    opponent: null,
    score: 0,
    combat: null,
    group: null,
    handler,
    wholeHandler: handler,
    isRescuing: false,
    isCheckWaiting: false,
    splits: [],
    openSplits: 0,
    seesAll: false,
    isTriggered: false,
    remainder: null,
    isJumping: false,
    leaving: null,
    allowsMoves: true,
    hasEnded: false,
    special: null,
    running: [],
    depth: 0,
  };
}

function endAct(context: Context): Step {
  const { builder } = context;
  const { size, awake, companions, purses } = builder.party;
  const fate = changePurses(
    context,
    purses.fate,
    heroesIn(context, ANY_HERO),
    1,
    context.builder.script.rules.fatePerAct,
  );
  return sequence(
    wake(context, minus(size, awake)),
    ...[...companions.values()].map(({ sheet, stamina }) =>
      when(none(stamina), changeCompanion(context, sheet, 1)),
    ),
    ...builder.script.adventure.acts.map(({ number }) => {
      const paid = paidOf(builder, number);
      return when(
        and(equals(actOf(builder), actValue(builder, number)), none(paid)),
        sequence(set(paid, 1), fate),
      );
    }),
    renewPowers(context, ["act"]),
  );
}

/** The way from the end of one scene into another, from one of its stages on. */
export function depart(from: Context, to: Scene, isRescued: boolean, stage = 0): Step {
  const { builder, scene } = from;
  const build = (): Step => {
    const during = (now: number): Context => ({
      ...sceneContext(builder, scene),
      isCheckWaiting: true,
      leaving: (other) => depart(from, other, isRescued, now + 1),
    });
    const hooks = [...builder.party.holdings.values()].flatMap(({ card, copies }) =>
      heroHooks(card, "act-end", copies),
    );
    const [leaveScene, ...leaveAct] = [
      expire(during(0), ["scene"]),
      queue(during(1), hooks),
      expire(during(2), ["act"]),
      endAct(during(3)),
    ];
    const act = scene.act === null ? actOf(builder) : actValue(builder, scene.act);
    const endsAct = and(to.act !== null, some(act), not(equals(act, actValue(builder, to.act))));
    return sequence(
      stage === 0 && builder.script.visits.has(scene.id)
        ? set(visitedOf(builder, scene.id), 1)
        : SKIP,
      stage === 0 ? (leaveScene ?? SKIP) : SKIP,
      when(
        stage > STAGES.indexOf("act hooks") || endsAct,
        sequence(...leaveAct.slice(Math.max(0, stage - 1))),
      ),
      renewPowers(from, SCENE_RENEWS),
      isRescued ? giveUpIfDown(during(3)) : SKIP,
      to === scene ? SKIP : set(previousSceneOf(builder), sceneValue(builder, scene.id)),
      builder.enter(to),
    );
  };
  return memo(builder.departures, `${stage} ${isRescued} ${to.id}`, () =>
    shared(at({ node: scene, combat: undefined, tier: undefined }, lazy(build))),
  );
}

/** Ends the combat, whose `on party down` still applies. `back` follows once the cards that are due have gone. */
export function stopCombat(context: Context, back: Step = SKIP): Step {
  const after: Context = { ...context, combat: null, opponent: null };
  const noticed = notice(after, context.builder.watch.ambient, SKIP);
  return sequence(
    renewPowers(after, COMBAT_ENDS),
    expire(after, COMBAT_ENDS, sequence(back, wakeBoosted(after), noticed, checkPartyDown(after))),
  );
}

function finish(context: Context, statement: StatementOf<"end">): Step {
  const ended: Context = {
    ...context,
    hasEnded: true,
    isRescuing: false,
    leaving: null,
    allowsMoves: true,
    special: null,
  };
  const { purses } = context.builder.party;
  const xp = changePurses(ended, purses.xp, heroesIn(ended, ANY_HERO), 1, between(0, MAX_VALUE));
  const body = sequence(
    label({ ending: statement, content: statement }),
    xp,
    expire(ended),
    run(ended, statement.body),
    stop(),
  );
  return at({ node: statement, hasEnded: true, tier: undefined }, body);
}

/** Takes the way to the scene that a `go to` or a `go back` leads to. */
function towards(
  { builder, scene }: Context,
  statement: StatementOf<"go-to">,
  way: (to: Scene) => Step,
): Step {
  const { script } = builder;
  if (statement.scene !== null)
    return way(itemAt(script.adventure.scenes, known(script.scenes, statement.scene)));
  return entrancesOf(script, scene).reduce(
    (rest, from) =>
      when(equals(previousSceneOf(builder), sceneValue(builder, from.id)), way(from), rest),
    way(scene),
  );
}

/** After a jump has waited, the party may be down. */
export function jump(
  context: Context,
  statement: StatementOf<"go-to" | "end">,
  hasWaited = false,
): Step {
  const { group, combat, leaving, isRescuing, running, depth } = context;
  if (context.hasEnded) return SKIP;
  if (group) {
    const unwound = { ...group.context, group, isCheckWaiting: true, running, depth };
    const endsCombat = combat !== null && group.context.combat === null;
    const back = rejoin(context, unwound.splits.length);
    return sequence(
      group.defer(statement, context),
      endsCombat ? stopCombat(unwound, back) : expire(unwound, [], back),
      group.nextHero,
    );
  }
  const whole: Context = { ...wholeParty(context), isCheckWaiting: isRescuing, isJumping: true };
  if (statement.kind === "end")
    return sequence(rejoin(context), finish({ ...whole, openSplits: 0 }, statement));
  if (leaving) return sequence(rejoin(context), towards(context, statement, leaving));
  return sequence(
    rejoin(context),
    combat ? stopCombat(whole) : hasWaited ? checkPartyDown(whole) : SKIP,
    towards(context, statement, (to) => depart(context, to, isRescuing)),
  );
}
