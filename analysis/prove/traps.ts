import type { Game } from "../../runtime/game/game.ts";
import { spotsOf, type Abstraction, type Spots, type Table } from "./abstraction.ts";
import { faultOf, shortened } from "./counterexample.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Node } from "./model/graph.ts";
import type { Reason } from "./proof.ts";
import { gamesTo, guideTo, type Found } from "./search/guide.ts";
import { sampleParties } from "./search/parties.ts";
import { matcher, nodesOf } from "./search/sites.ts";
import { wander } from "./search/wander.ts";
import type { Judge } from "./stuck.ts";
import { EMPTY, type States } from "./symbolic/diagrams.ts";
import { mayArrive, stepBack } from "./symbolic/may.ts";
import { setAt } from "./symbolic/space.ts";

const MOST_TRAPS = 10;
const MOST_TRIES = 5;

/** The states from which play cannot even leave the loop that it is in. */
function deadEnds({ space, reach }: Abstraction): Spots {
  const leaves = (node: Node): States =>
    node.ending || node.ended
      ? setAt(reach, node)
      : stepBack(space, reach, node, (to) =>
          space.positionOf(to) > space.positionOf(node) ? setAt(reach, to) : EMPTY,
        );
  const free = mayArrive(space, reach, { goal: leaves, passes: () => true });
  // A state that has no step at all is one that no real game is in, unless the script ends there.
  return spotsOf(space, (node) =>
    node.lap || node.site || node.edges.length === 0
      ? space.sets.minus(setAt(reach, node), setAt(free, node))
      : EMPTY,
  );
}

/** The first of some stuck games that makes a playtest. */
export function firstFault(
  inquiry: Inquiry,
  judge: Judge,
  games: Iterable<Found>,
  tries = MOST_TRIES,
): Reason[] {
  for (const found of games) {
    const fault = faultOf(inquiry, judge, found);
    if (fault) return [fault];
    if (--tries === 0) break;
  }
  return [];
}

function faultAt(
  inquiry: Inquiry,
  judge: Judge,
  model: Abstraction,
  spots: Spots,
  share: number,
): Reason[] {
  const guide = guideTo(inquiry, model, (node) => spots.get(node) ?? EMPTY);
  const judging = inquiry.budget("search", share);
  const isGoal = (game: Game): boolean => {
    if (game.state.halt) return true;
    const meets = matcher(model.space, game.state);
    return (
      nodesOf(model.space, game).some((node) => meets(spots.get(node) ?? EMPTY)) &&
      judge.isStuck(game, true, judging)
    );
  };
  return firstFault(
    inquiry,
    judge,
    gamesTo(inquiry, guide, isGoal, inquiry.budget("search", share)),
  );
}

/** A counterexample for each loop that a model shows to be a dead end, and for each runaway. */
export function evidentTraps(inquiry: Inquiry, judge: Judge): Reason[] {
  const model = inquiry.models().at(-1);
  if (!model) return [];
  const ends = (model.doubts.size > 0 && inquiry.consult(model, () => deadEnds(model))) || [];
  const loops = [ends, model.silences].flatMap((spots) => [
    ...Map.groupBy(spots, ([node]) => model.space.positionOf(node)).values(),
  ]);
  const faults = loops
    .slice(0, MOST_TRAPS)
    .flatMap((spots) => faultAt(inquiry, judge, model, new Map(spots), 1 / 2));
  return faults.filter(
    (fault, index) => faults.findIndex(({ node }) => node === fault.node) === index,
  );
}

/** A counterexample that no model points to for certain: first where one has doubts, then at random. */
export function hiddenTraps(inquiry: Inquiry, judge: Judge, tables: readonly Table[]): Reason[] {
  const model = inquiry.models().at(-1);
  const judging = inquiry.budget("search", 2);
  function* random(): Generator<Found> {
    const isStuck = (game: Game): boolean => judge.isStuck(game, true, judging);
    for (const found of wander(
      inquiry,
      sampleParties(inquiry.script, tables),
      isStuck,
      inquiry.budget("search", 4),
    ))
      yield shortened(inquiry, judge, found);
  }
  const doubted =
    model && model.doubts.size > 0 ? faultAt(inquiry, judge, model, model.doubts, 1 / 2) : [];
  return doubted.length > 0 ? doubted : firstFault(inquiry, judge, random());
}
