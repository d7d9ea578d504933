// Where a real game is in a model.
import { activeCombat } from "../../runtime/game/combat/opponents.ts";
import type { Frame } from "../../runtime/game/frames.ts";
import type { Game } from "../../runtime/game/game.ts";
import { memberAt } from "../../runtime/game/party.ts";
import { isChallenge } from "../../runtime/game/rolls/roll.ts";
import { blockAt, itemAt } from "../../runtime/game/script.ts";
import { NONE, type OpponentState, type State } from "../../runtime/game/state.ts";
import type { Model } from "./model/model.ts";
import { MODES } from "./model/party.ts";
import type { Viewpoint } from "./model/variables.ts";
import type { Lineup } from "./search/parties.ts";
import type { States } from "./symbolic/bdd.ts";
import type { Node } from "./symbolic/graph.ts";

const SITE_FRAMES: readonly Frame["kind"][] = [
  "pick",
  "pick-several",
  "variable",
  "conversation",
  "shop",
  "table",
  "narrator-action",
];

/** The statement that the open question is about, if it is one for which a model has a site. */
export function siteOf({ script, state, question }: Game): object | undefined {
  const frame = state.stack.at(-1);
  if (!frame) return undefined;
  if (question.kind === "turn")
    return question.conscious ? script.nodes[activeCombat(state)?.node ?? NONE] : undefined;
  const isSite =
    frame.kind === "roll"
      ? isChallenge(frame) && !frame.started
      : frame.kind === "choice"
        ? frame.chosen === NONE
        : SITE_FRAMES.includes(frame.kind);
  return isSite ? script.nodes[frame.node] : undefined;
}

/** The nodes at one of which a real game is, or none if the model has no site for its question. */
export function nodesOf({ sites }: Model, game: Game): Node[] {
  const site = siteOf(game);
  return (
    (site && sites.get(site)?.filter(({ place }) => place.scene.id === game.state.scene)) ?? []
  );
}

/** Of a game's nodes, those that the same `play` lines have led to, if any. No claim relies on this. */
export function likeliestNodesOf(game: Game, nodes: Node[]): Node[] {
  if (nodes.length < 2) return nodes;
  const running = new Set<object | undefined>(
    game.state.stack.map((frame) =>
      frame.kind === "block" ? blockAt(game.script, frame.node)[frame.next - 1] : undefined,
    ),
  );
  const alike = nodes.filter(({ place }) => (place.plays ?? []).every((play) => running.has(play)));
  return alike.length > 0 ? alike : nodes;
}

const weakestStanding = (opponents: OpponentState[]): OpponentState | undefined =>
  opponents
    .filter(({ place, stamina }) => place === "present" && stamina > 0)
    .sort((a, b) => a.stamina - b.stamina)[0];

/** By default `the hero` is in focus, and the opponent of each kind who is nearest to falling. */
export function viewpointOf(
  state: State,
  hero = state.stack.at(-1)?.hero ?? NONE,
  pick = (opponents: OpponentState[]): OpponentState | undefined =>
    weakestStanding(opponents) ?? opponents[0],
): Viewpoint {
  // A block may be about the opponent in focus or about another, and a real game does not say which.
  const isAboutOne = state.stack.some(({ foe }) => foe !== NONE);
  return {
    state,
    hero: memberAt(state, state.seats.includes(hero) ? hero : itemAt(state.seats, 0)),
    opponents: ({ id }) => {
      if (isAboutOne) return null;
      const all = state.combat?.foes.filter(({ opponent }) => opponent === id) ?? [];
      const focus = pick(all);
      return { focus, rest: all.filter((one) => one !== focus) };
    },
  };
}

/** Tells of sets whether they hold a state that agrees with all that can be seen of a real one. */
export function matcherOf(
  { system, declarations }: Model,
  { state }: Game,
): (states: States) => boolean {
  const viewpoint = viewpointOf(state);
  return system.matcher((variable) => declarations.get(variable)?.observe?.(viewpoint));
}

/** The same for the start of a game. */
export function startMatcher(
  { system, party }: Model,
  { heroes, mode }: Lineup,
): (states: States) => boolean {
  return system.matcher((variable) =>
    variable === party.size ? heroes : variable === party.mode ? MODES.indexOf(mode) : undefined,
  );
}
