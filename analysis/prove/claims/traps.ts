// The claims that no party gets stuck, and that the script never runs away.
import type { Game } from "../../../runtime/game/game.ts";
import { type Analysis, everywhere, hasEnded, isReal } from "../analysis.ts";
import { attempt } from "../budget.ts";
import { faultOf } from "../explain/counterexample.ts";
import { doubtOf } from "../explain/doubt.ts";
import { PRECISIONS } from "../model/precision.ts";
import { RANK } from "../model/variables.ts";
import type { Reason } from "../proof.ts";
import type { Played, Prover } from "../prover.ts";
import { explore } from "../search/exhaustive.ts";
import { gamesTo } from "../search/guided.ts";
import { countSeatings, type Lineup, sampleParties, seatings } from "../search/parties.ts";
import { randomGame } from "../search/random.ts";
import type { Samples } from "../self-check.ts";
import { isStuck } from "../stuck.ts";
import { EMPTY, type States } from "../symbolic/bdd.ts";
import type { Node, Place } from "../symbolic/graph.ts";
import { silentStates } from "../symbolic/silence.ts";
import { setAt, type Sets } from "../symbolic/system.ts";

const MOST_TRAPS = 10;
const MOST_TRIES = 5;
const MOST_RANDOM_GAMES = 200;

interface Open {
  claim: "no-trap" | "no-runaway";
  lineups: Lineup[];
  /** The states that the most precise model so far could not clear. */
  suspects?: { analysis: Analysis; sets: Sets };
}

/** The first of some stuck games that makes a playtest. */
function firstFault(prover: Prover, games: Iterable<Played>): Reason[] {
  const budget = prover.budget("concrete", 4);
  let tries = MOST_TRIES;
  for (const found of games) {
    const fault = faultOf(prover, found, budget);
    if (fault || --tries === 0) return fault ? [fault] : [];
  }
  return [];
}

/** Leaves open only the lineups with which a model can get to a state that it cannot clear. */
function narrow(open: Open, analysis: Analysis): void {
  const sets =
    open.claim === "no-trap"
      ? analysis.unsureOfEnding
      : analysis.work(() => silentStates(analysis.model.system, RANK.combat));
  const starts = sets && analysis.startsTo({ goal: (node) => setAt(sets, node) });
  if (!sets || starts === null) return;
  open.lineups = analysis.lineupsIn(starts, open.lineups);
  open.suspects = { analysis, sets };
}

/** A real game that is stuck, looked for among some states. */
function faultAmong(
  prover: Prover,
  analysis: Analysis,
  sets: Sets,
  lineups: readonly Lineup[],
): Reason[] {
  const [judging, playing] = [prover.budget("concrete", 1 / 2), prover.budget("concrete", 1 / 2)];
  const isGoal = (game: Game): boolean =>
    !!game.state.halt || (!!analysis.mayBeIn(game, sets) && !!isStuck(prover, game, judging));
  for (const guide of analysis.guides({ goal: (node) => setAt(sets, node), passes: isReal })) {
    const possible = analysis.lineupsIn(analysis.startOf(guide.sets), lineups);
    const faults = firstFault(prover, gamesTo(prover, possible, isGoal, guide, playing));
    if (faults.length > 0 || playing.left <= 0) return faults;
  }
  return [];
}

/** A counterexample for each cycle of scenes that a model shows to have no way out. */
function certainTraps(prover: Prover, analysis: Analysis, lineups: readonly Lineup[]): Reason[] {
  const cycles = new Map(
    analysis.model.system.cycles.flatMap((cycle) =>
      cycle.regions.map(({ entry }) => [entry.place.scene, cycle] as const),
    ),
  );
  const cycleOf = (node: Node): unknown => cycles.get(node.place.scene);
  const { bdd, encoder, nodes } = analysis.model.system;
  const leaves = (node: Node): States =>
    node.edges.reduce(
      (states, { guard, to }) =>
        cycleOf(to) === cycleOf(node) ? states : bdd.or(states, encoder.truth(guard).may),
      everywhere(hasEnded)(node),
    );
  const shut = analysis.outside(analysis.solve({ modality: "may", goal: leaves }));
  const faults: Reason[] = [];
  while (shut && faults.length < MOST_TRAPS) {
    const [fault] = faultAmong(prover, analysis, shut, lineups);
    if (!fault || faults.some(({ node }) => node === fault.node)) break;
    faults.push(fault);
    const found = nodes.find(
      ({ place }) => place.scene === fault.node || place.combat === fault.node,
    );
    if (!found) break;
    for (const node of nodes) if (cycleOf(node) === cycleOf(found)) shut[node.id] = EMPTY;
  }
  return faults;
}

/** Goes through every state of the real game, as far as the steps go, and returns the lineups that it clears. */
function exploreAll(prover: Prover, lineups: readonly Lineup[], faults: Reason[]): Lineup[] {
  const budget = prover.budget("concrete", 4);
  return lineups.filter((lineup) => {
    if (countSeatings(prover.script, lineup) > budget.left / prover.script.nodes.length)
      return false;
    let isClear = true;
    for (const start of seatings(prover.script, lineup)) {
      const found = faults.length > 0 ? null : attempt(() => explore(prover, start, budget));
      if (!found) return false;
      faults.push(
        ...firstFault(
          prover,
          found.traps.map((answers) => ({ start, answers })),
        ),
      );
      isClear &&= !found.hasTrap;
    }
    return isClear;
  });
}

/** A game that is stuck stays so, so only the end of each is judged. */
function* stuckAtRandom(prover: Prover, lineups: readonly Lineup[]): Generator<Played> {
  const starts = sampleParties(prover.script, lineups);
  const [playing, judging] = [prover.budget("concrete"), prover.budget("concrete", 2)];
  for (let seed = 1; seed < 2 * MOST_RANDOM_GAMES; seed += 2) {
    const played = attempt(() => randomGame(prover, starts, seed, playing));
    if (!played) return;
    if (isStuck(prover, played.game, judging)) yield played;
  }
}

/** Looks for a fault in the real game, and closes the lineups that have none. */
function searchRealGames(prover: Prover, claims: Open[]): Reason[] {
  for (const { suspects, lineups } of claims) {
    const faults =
      suspects && lineups.length > 0
        ? faultAmong(prover, suspects.analysis, suspects.sets, lineups)
        : [];
    if (faults.length > 0) return faults;
  }
  const open = (): Lineup[] =>
    prover.lineups.filter((lineup) => claims.some(({ lineups }) => lineups.includes(lineup)));
  const faults: Reason[] = [];
  const cleared = exploreAll(prover, open(), faults);
  for (const claim of claims)
    claim.lineups = claim.lineups.filter((lineup) => !cleared.includes(lineup));
  return faults.length > 0 || open().length === 0
    ? faults
    : firstFault(prover, stuckAtRandom(prover, open()));
}

/** Doubts spread backwards, so they come from the last place where play may meet any: a combat, if one is in doubt. */
function sourceOfDoubt(prover: Prover, { claim, suspects }: Open): Place | null {
  if (!suspects || prover.bug) return null;
  const { analysis, sets } = suspects;
  const { nodes, cycles } = analysis.model.system;
  const budget = prover.budget("symbolic", 1 / 8);
  const endless =
    claim === "no-trap"
      ? analysis.outside(
          analysis.solve(
            { modality: "must", goal: everywhere(({ place }) => !place.combat) },
            budget,
          ),
          budget,
        )
      : null;
  const heads = cycles
    .flatMap(({ regions }) =>
      regions.flatMap(({ first, entry }) => nodes.slice(first, entry.id + 1)),
    )
    .filter((node) => setAt(sets, node) !== EMPTY);
  const isMet =
    (among: Sets) =>
    (node: Node): boolean => {
      const leading =
        setAt(among, node) !== EMPTY &&
        analysis.solve(
          { modality: "may", goal: (other) => (other === node ? setAt(among, node) : EMPTY) },
          budget,
        );
      return !!leading && analysis.startOf(leading) !== EMPTY;
    };
  const inCombat =
    endless &&
    heads.filter(({ site, place }) => site && site === place.combat).find(isMet(endless));
  return (inCombat ?? heads.find(isMet(sets)) ?? heads[0])?.place ?? null;
}

export function trapReasons(prover: Prover, { games }: Samples): Reason[] {
  const halted = firstFault(
    prover,
    games.filter(({ game }) => game.state.halt),
  );
  if (halted.length > 0) return halted;
  const claims = (["no-trap", "no-runaway"] as const).map((claim): Open => ({
    claim,
    lineups: prover.lineups,
  }));
  const [traps] = claims as [Open];
  const open = (): Open[] => claims.filter(({ lineups }) => lineups.length > 0);
  for (const precision of PRECISIONS) {
    const analysis = prover.analysis(precision);
    if (analysis) for (const claim of open()) narrow(claim, analysis);
    const faults =
      analysis && traps.lineups.length > 0 ? certainTraps(prover, analysis, traps.lineups) : [];
    // The most precise model is slow, so the real game is searched before it.
    if (faults.length === 0 && precision === PRECISIONS.at(-2))
      faults.push(...searchRealGames(prover, open()));
    if (faults.length > 0 || open().length === 0) return faults;
  }
  return open().map((claim) =>
    doubtOf(prover, claim.claim, claim.lineups, sourceOfDoubt(prover, claim)),
  );
}
