import type { Scene } from "../../../ir/adventure.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import { remembered } from "../symbolic/layout.ts";
import { expire } from "./cards.ts";
import { stopCombat } from "./combat.ts";
import { exactly, isAt, truth, type Node, type Test, type Variable } from "./graph.ts";
import { forgetHero, heroHooks, mostCopies, runBlocks } from "./hooks.ts";
import {
  assign,
  inOrder,
  link,
  newNode,
  NOTHING,
  queue,
  tagged,
  when,
  type Piece,
} from "./pieces.ts";
import type { Draft, Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { anyHolds } from "./values.ts";
import { heal, isDown, wakeAll } from "./vigour.ts";

/** The stages of leaving a scene from which a card's jump can take up the way to another. */
type Stage = "scene-cards" | "act-hooks" | "act-cards" | "act";

const halt =
  (scope: Scope): Piece =>
  () =>
    newNode(scope);

function lose(scope: Scope): Piece {
  const { weakest } = scope.draft.vars;
  return inOrder(
    tagged(scope, { loses: true }),
    heal(scope, "all", () => exactly(weakest)),
  );
}

export function partyFalls(scope: Scope): Piece {
  if (!scope.handler) return lose(scope);
  return inOrder(
    runBlocks({ ...scope, rescuing: true, hero: null, foe: null }, [scope.handler]),
    when(scope, isDown(scope), lose(scope)),
  );
}

/** The check that follows a statement outside combat. */
export function partyCheck(scope: Scope): Piece {
  const { fight, ended, group, rescuing, leaving } = scope;
  return fight || ended || group || rescuing || leaving
    ? NOTHING
    : when(scope, isDown(scope), partyFalls(scope));
}

export function sceneScope(draft: Draft, scene: Scene): Scope {
  return {
    draft,
    region: null,
    place: { scene, node: scene },
    effort: { statements: 0 },
    times: 1,
    hero: null,
    foe: null,
    aimed: false,
    fight: null,
    group: null,
    handler: scene.partyDown ?? draft.script.adventure.partyDown,
    rescuing: false,
    leaving: null,
    moving: false,
    ended: false,
    special: null,
    running: [],
  };
}

function landmark(
  draft: Draft,
  name: string,
  id: string,
  body: (scope: Scope, scene: Scene) => Piece,
): Node {
  return remembered(draft.landmarks, `${name} ${id}`, () => {
    const { adventure, scenes } = draft.script;
    const scene = itemAt(adventure.scenes, known(scenes, id));
    const scope = sceneScope(draft, scene);
    const node = newNode(scope, { lap: scope.effort });
    draft.pending.push(() => link(scope, node, body(scope, scene)(node)));
    return node;
  });
}

/** The act that play is in, and a scene's value of it. It is 0 before the first. */
function actOf({ vars, script }: Draft, { act }: Scene): [Variable, number] {
  const { acts } = script.adventure;
  const valueOf = (wanted: number | null): number =>
    acts.findIndex(({ number }) => number === wanted) + 1;
  return [vars.note("act", acts.length, { observe: (state) => valueOf(state.act) }), valueOf(act)];
}

export function sceneEntry(draft: Draft, id: string): Node {
  return landmark(draft, "scene", id, (scope, scene) => {
    const { adventure, scenes } = draft.script;
    const next = adventure.scenes[known(scenes, id) + 1];
    const [act, value] = actOf(draft, scene);
    // Only a card can strike the party down on the way from one scene to another.
    const canFall = draft.watched.some(({ lines }) => lines.some(({ kind }) => kind === "hook"));
    return inOrder(
      tagged(scope, { content: scene }),
      value > 0 ? assign(scope, act, value) : NOTHING,
      canFall ? partyCheck(scope) : NOTHING,
      blockIn(scope, scene.body),
      next ? () => departure(draft, next.id, false, "scene-cards") : halt(scope),
    );
  });
}

function departure(draft: Draft, id: string, rescued: boolean, from: Stage): Node {
  return landmark(draft, `${from} ${rescued}`, id, (outer, scene) => {
    const until = (stage: Stage): Scope => ({
      ...outer,
      leaving: (to) => departure(draft, to, rescued, stage),
    });
    const [act, value] = actOf(draft, scene);
    const hooks = draft.watched.flatMap((card) =>
      heroHooks(card, "act-end", (read) => truth(anyHolds(outer, read, card)), mostCopies(card)),
    );
    const endsAct: Test = (read) => truth(read.atLeast(act, 1) && !isAt(read, act, value));
    const afterHooks = inOrder(expire(until("act"), ["act"]), wakeAll(outer));
    const actEnd =
      value > 0
        ? when(
            outer,
            endsAct,
            inOrder(
              queue(until("act-cards"), hooks, () => NOTHING),
              afterHooks,
            ),
          )
        : NOTHING;
    const stages: Record<Stage, Piece> = {
      "scene-cards": inOrder(expire(until("act-hooks"), ["scene"]), actEnd),
      "act-hooks": actEnd,
      "act-cards": afterHooks,
      act: wakeAll(outer),
    };
    return inOrder(
      forgetHero(outer),
      stages[from],
      rescued ? when(outer, isDown(outer), lose(outer)) : NOTHING,
      () => sceneEntry(draft, id),
    );
  });
}

function finish(scope: Scope, statement: StatementOf<"end">): Piece {
  const ended: Scope = {
    ...scope,
    region: null,
    ended: true,
    rescuing: false,
    leaving: null,
    moving: false,
    special: null,
  };
  return inOrder(
    tagged(scope, { ending: statement, content: statement }),
    expire(ended),
    blockIn(ended, statement.body),
    halt(ended),
  );
}

/** `go to` and `end`. */
export function jump(scope: Scope, statement: StatementOf<"go-to" | "end">): Piece {
  const { draft, group, fight, leaving, running } = scope;
  if (scope.ended) return NOTHING;
  if (group) {
    return () => {
      const { waiting, head } = group;
      const index = group.jumps.push({ statement, from: scope });
      const there = { ...group.scope, running };
      return inOrder(
        assign(scope, waiting, (read) => exactly(read.value(waiting) || index)),
        fight && fight !== group.scope.fight ? stopCombat(there, fight) : expire(there),
      )(head);
    };
  }
  if (statement.kind === "end") return finish(scope, statement);
  if (leaving) return () => leaving(statement.scene);
  return inOrder(fight ? stopCombat(scope, fight) : NOTHING, () =>
    departure(draft, statement.scene, scope.rescuing, "scene-cards"),
  );
}
