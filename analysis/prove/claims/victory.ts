// The claim that every party can win.
import { answer } from "../../../runtime/game/answer.ts";
import { startGame } from "../../../runtime/game/start.ts";
import { type Analysis, type Guide, isVictory } from "../analysis.ts";
import { attempt, type Budget } from "../budget.ts";
import { doubtOf } from "../explain/doubt.ts";
import { lineupsText, modesText } from "../explain/wording.ts";
import { type Precision, PRECISIONS } from "../model/precision.ts";
import { nodesOf } from "../observe.ts";
import type { Reason } from "../proof.ts";
import type { Prover } from "../prover.ts";
import { explore } from "../search/exhaustive.ts";
import { gamesTo, playTo } from "../search/guided.ts";
import { countSeatings, type Lineup, seatings, type Start, twinsOf } from "../search/parties.ts";
import { winsWhenSimulated } from "../search/simulated.ts";
import type { Samples } from "../self-check.ts";
import { ALL } from "../symbolic/bdd.ts";
import type { Place } from "../symbolic/graph.ts";
import { afterWeakestParty, hasWon } from "./weakest-party.ts";

function noVictory({ script, facts, isOwn }: Prover, who: string): Reason {
  const victory = facts.statements.find(
    (statement) => statement.kind === "end" && statement.result === "victory" && isOwn(statement),
  );
  return {
    claim: "winnable",
    certain: true,
    message: `${who}, no play reaches a victory.`,
    node: victory ?? script.adventure,
    cause: null,
    playtest: null,
  };
}

const startText = ({ party, mode }: Start): string =>
  `With the party ${party.join(", ")}${modesText([mode])}`;

/** The lineups for which a model rules a victory out. */
function hopeless(
  analysis: Analysis,
  lineups: readonly Lineup[],
  toVictory = analysis.toVictory,
): Lineup[] {
  const hopeful = toVictory
    ? analysis.lineupsIn(analysis.startOf(toVictory.sets), lineups)
    : lineups;
  return lineups.filter((lineup) => !hopeful.includes(lineup));
}

/** The lineups for which a model is not sure of a victory. */
function unsure(analysis: Analysis, lineups: Lineup[]): Lineup[] {
  const { sureOfVictory, model } = analysis;
  const others =
    sureOfVictory &&
    analysis.work(() => model.system.bdd.minus(ALL, analysis.startOf(sureOfVictory)));
  return others === null ? lineups : analysis.lineupsIn(others, lineups);
}

/** A party of twins that a model for their sheet alone shows to have no victory. */
function hopelessTwins(
  prover: Prover,
  lineups: readonly Lineup[],
  precision: Precision,
): Start | null {
  const { heroes } = prover.script.adventure;
  const budget = prover.budget("symbolic", 1 / 4);
  for (const hero of heroes.length > 1 && !prover.bug ? heroes : []) {
    const analysis = prover.analyse(precision, [hero], budget);
    const [lineup] = analysis ? hopeless(analysis, lineups) : [];
    if (lineup) return twinsOf(hero.id, lineup);
  }
  return null;
}

const hasFewSeatings = ({ script }: Prover, lineup: Lineup, playing: Budget): boolean =>
  countSeatings(script, lineup) * script.nodes.length <= playing.left;

/** The lineups from the first on in which simulated players do not win with every seating. */
function afterSimulation(prover: Prover, lineups: Lineup[]): Lineup[] {
  const { script } = prover;
  const playing = prover.budget("concrete", 4);
  const failed = lineups.findIndex(
    (lineup) =>
      !hasFewSeatings(prover, lineup, playing) ||
      ![...seatings(script, lineup)].every((start) => winsWhenSimulated(script, start, playing)),
  );
  return failed < 0 ? [] : lineups.slice(failed);
}

/** Has simulated players, and then a model, guide real games to a victory. Of the lineups, some are left open, and some of those have none. */
function playGuided(
  prover: Prover,
  analysis: Analysis,
  lineups: Lineup[],
): { open: Lineup[]; lost: Lineup[] } {
  const { script } = prover;
  const playing = prover.budget("concrete", 4);
  const isWon = (lineup: Lineup, guide: Guide): boolean =>
    hasFewSeatings(prover, lineup, playing) &&
    [...seatings(script, lineup)].every((start) =>
      playTo(prover, startGame(script, start), hasWon, guide, playing),
    );
  let open = afterSimulation(prover, lineups);
  if (open.length === 0) return { open, lost: [] };
  for (const guide of analysis.guides(analysis.victoryQuery, prover.budget("symbolic", 1 / 3))) {
    open = afterWeakestParty(prover, open, guide);
    // A guide that fails one lineup is not tried on the rest.
    const failed = open.findIndex((lineup) => !isWon(lineup, guide));
    open = failed < 0 ? [] : open.slice(failed);
    if (guide.isFinal) return { open, lost: hopeless(analysis, open, guide) };
    if (open.length === 0) break;
  }
  return { open, lost: [] };
}

/** Plays a victory out for each seating. It returns a party that has none, or else the lineups left open. */
function playOut(prover: Prover, lineups: readonly Lineup[]): Start | Lineup[] {
  const { script } = prover;
  const [playing, exploring] = [prover.budget("concrete", 4), prover.budget("concrete", 4)];
  const guide = prover.analyses.at(-1)?.toVictory ?? null;
  const open = new Set<Lineup>();
  for (const lineup of lineups) {
    const isSmall = hasFewSeatings(prover, lineup, playing);
    if (!isSmall) open.add(lineup);
    for (const start of isSmall
      ? seatings(script, lineup)
      : script.adventure.heroes.map(({ id }) => twinsOf(id, lineup))) {
      const wins =
        playTo(prover, startGame(script, start), hasWon, guide, playing) !== null ||
        attempt(() => explore(prover, start, exploring).wins);
      if (wins === false) return start;
      if (wins === null && open.add(lineup)) break;
    }
  }
  return [...open];
}

/** The last place in a real victory at which the model is not sure of one. */
function sourceOfDoubt(prover: Prover, lineups: readonly Lineup[]): Place | null {
  const analysis = prover.analyses.findLast(({ sureOfVictory }) => sureOfVictory);
  if (!analysis?.sureOfVictory) return null;
  const [won] = gamesTo(prover, lineups, hasWon, analysis.toVictory, prover.budget("concrete"));
  let place = analysis.model.system.nodes.find(isVictory)?.place ?? null;
  const game = won && startGame(prover.script, won.start);
  for (const given of won?.answers ?? []) {
    if (game && analysis.mayBeIn(game, analysis.sureOfVictory) === false)
      place = nodesOf(analysis.model, game)[0]?.place ?? place;
    if (game) answer(game, given);
  }
  return place;
}

/** An adventure that is refuted already gets only the quickest look. */
export function victoryReasons(prover: Prover, { games }: Samples, isRefuted: boolean): Reason[] {
  const won = games.filter(({ game }) => hasWon(game)).map(({ start }) => start);
  const refute = (who: string, isContradicted: boolean): Reason[] => {
    if (!isContradicted) return [noVictory(prover, who)];
    prover.reportBug(
      "a real game was won by a party that the proof said could not win",
      noVictory(prover, who).node,
    );
    return [];
  };
  const refuteAll = (lost: Lineup[]): Reason[] =>
    refute(
      lineupsText(lost),
      won.some(({ party, mode }) =>
        lost.some((one) => one.heroes === party.length && one.mode === mode),
      ),
    );
  let open = afterWeakestParty(prover, prover.lineups);
  for (const precision of PRECISIONS) {
    const analysis = open.length > 0 ? prover.analysis(precision) : null;
    if (analysis && !isRefuted && precision === PRECISIONS[0] && !analysis.isQuickAboutVictory()) {
      const played = playGuided(prover, analysis, open);
      if (played.lost.length > 0) return refuteAll(played.lost);
      open = played.open;
    }
    if (analysis && !isRefuted && open.length > 0) open = unsure(analysis, open);
    if (open.length === 0) return [];
    if (isRefuted) analysis?.victoryGuide(prover.budget("symbolic", 1 / 64));
    const lost = analysis ? hopeless(analysis, open) : [];
    if (lost.length > 0) return refuteAll(lost);
    if (isRefuted) return [];
    // The most precise model is slow, so single parties are tried before it.
    if (precision !== PRECISIONS.at(-2)) continue;
    const left = hopelessTwins(prover, open, precision) ?? playOut(prover, open);
    if (!Array.isArray(left))
      return refute(
        startText(left),
        won.some((start) => startText(start) === startText(left)),
      );
    open = left;
    if (open.length === 0) return [];
  }
  return [doubtOf(prover, "winnable", open, sourceOfDoubt(prover, open))];
}
