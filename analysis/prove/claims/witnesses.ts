import type { Playtest } from "../../../ir/playtest.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import type { Game } from "../../../runtime/game/game.ts";
import type { Script } from "../../../runtime/game/script.ts";
import { lastExpectation, recordPlaytest } from "../../playtest/record.ts";
import { runPlaytest } from "../../playtest/run.ts";
import { everywhere, isReal } from "../analysis.ts";
import { attempt } from "../budget.ts";
import { followsScript } from "../follows-script.ts";
import { type Precision, PRECISIONS } from "../model/precision.ts";
import type { Witness } from "../proof.ts";
import type { Played, Prover } from "../prover.ts";
import { gamesTo } from "../search/guided.ts";
import { sampleParties } from "../search/parties.ts";
import { randomGame } from "../search/random.ts";
import type { Samples } from "../self-check.ts";
import { ALL, type States } from "../symbolic/bdd.ts";
import type { Node } from "../symbolic/graph.ts";
import { setAt } from "../symbolic/system.ts";

/** Random games are cheaper than a guide, so one more is played for each so many nodes of the script. */
const NODES_PER_GAME = 10;

type Ending = StatementOf<"end">;

/** The author's playtests that pass and that a proof is about, each with only its last `expect`. Shortest first. */
function ownGames(script: Script): { game: Game; playtest: Playtest }[] {
  const { adventure } = script;
  return adventure.playtests
    .filter((playtest) => followsScript(adventure, playtest))
    .flatMap((playtest) => {
      const { game, failure } = runPlaytest(script, playtest);
      if (!game || failure) return [];
      const steps: Playtest["steps"] = [
        ...playtest.steps.filter(({ kind }) => kind !== "expect"),
        { kind: "expect", expectation: lastExpectation(game) },
      ];
      return { game, playtest: { ...playtest, steps } };
    })
    .sort((a, b) => a.playtest.steps.length - b.playtest.steps.length);
}

const endsAs =
  ({ result, title }: Ending) =>
  ({ state }: Game): boolean =>
    state.ending?.title === title && state.ending.result === result;

/** A playtest for each ending, if one is found. Lines that end the game with the same words share one. */
export function witnessesOf(
  prover: Prover,
  endings: readonly Ending[],
  samples: Samples,
): Witness[] {
  const { script } = prover;
  const [guiding, playing] = [prover.budget("symbolic"), prover.budget("concrete", 4)];
  const groups = Map.groupBy(endings, ({ result, title }) => `${result}: ${title}`);

  const unguided = prover.budget("concrete", 1 / 4);
  const games = [...samples.games];
  const [starts, wandering] = [
    sampleParties(script, prover.lineups),
    prover.budget("concrete", 1 / 2),
  ];

  function* gamesFor(alike: Ending[]): Generator<Played> {
    const isGoal = endsAs(alike[0] as Ending);
    while (
      !games.some(({ game }) => isGoal(game)) &&
      games.length < script.nodes.length / NODES_PER_GAME
    ) {
      const played = attempt(() => randomGame(prover, starts, 2 * games.length, wandering));
      if (!played) break;
      games.push(played);
    }
    yield* games
      .filter(({ game }) => isGoal(game))
      .sort((a, b) => a.answers.length - b.answers.length);
    yield* gamesTo(
      prover,
      prover.lineups,
      isGoal,
      null,
      prover.analyses.length > 0 ? unguided : playing,
    );
    for (const precision of PRECISIONS.slice(0, 2) as Precision[]) {
      const analysis = playing.left > 0 ? prover.analysis(precision) : null;
      if (!analysis) continue;
      const { start } = analysis.model.system;
      const first = analysis.model.system.cycles.at(-2)?.root.entry;
      // Once every state of the first scene leads there, the rest need not be known.
      const onGrowth = (node: Node, states: States): boolean =>
        node === start || (node === first && states === ALL);
      const goal = everywhere(({ ending }) => ending && alike.includes(ending));
      const isEveryVictory = endings.every(
        (ending) => alike.includes(ending) === (ending.result === "victory"),
      );
      const exact = isEveryVictory && !analysis.isSlow && analysis.toVictory;
      const guides = exact ? [exact] : analysis.guides({ goal, passes: isReal, onGrowth }, guiding);
      for (const guide of guides) {
        const lineups =
          first && setAt(guide.sets, first) === ALL
            ? prover.lineups
            : analysis.lineupsIn(analysis.startOf(guide.sets), prover.lineups);
        if (lineups.length === 0 && guide.isFinal) return;
        const found = playing.allow(
          prover.budget("concrete", guide.isFinal ? 1 / 2 : 1 / 8).left,
          (part) =>
            gamesTo(prover, lineups, isGoal, guide, part).next().value as Played | undefined,
        );
        if (found) yield found;
        if (playing.left <= 0) return;
      }
    }
  }

  const own = ownGames(script);
  function* playtestsFor(title: string, alike: Ending[]): Generator<Playtest> {
    for (const { game, playtest } of own)
      if (endsAs(alike[0] as Ending)(game)) yield { ...playtest, title };
    for (const { start, answers } of gamesFor(alike))
      yield recordPlaytest(script, title, start, answers);
  }

  return [...groups].map(([title, alike]) => {
    for (const playtest of playtestsFor(title, alike)) {
      const ran = new Set<object>();
      if (runPlaytest(script, playtest, { trace: (node) => ran.add(node) }).failure) continue;
      for (const node of ran) samples.reached.add(node);
      return { ending: alike.find((ending) => ran.has(ending)) ?? (alike[0] as Ending), playtest };
    }
    return { ending: alike[0] as Ending, playtest: null };
  });
}
