import { printPlaytest } from "../../analysis/playtest/print.ts";
import { runPlaytest, runPlaytests } from "../../analysis/playtest/run.ts";
import { everywhere, isReal, isVictory } from "../../analysis/prove/analysis.ts";
import { conforms } from "../../analysis/prove/conformance.ts";
import { drawText } from "../../analysis/prove/explain/cause.ts";
import { PRECISIONS } from "../../analysis/prove/model/precision.ts";
import { siteOf } from "../../analysis/prove/observe.ts";
import { ownNodes } from "../../analysis/prove/own-nodes.ts";
import type { Proof } from "../../analysis/prove/proof.ts";
import { prove } from "../../analysis/prove/prove.ts";
import { Prover } from "../../analysis/prove/prover.ts";
import { stuckJudge } from "../../analysis/prove/stuck.ts";
import { ALL, EMPTY } from "../../analysis/prove/symbolic/bdd.ts";
import type { Variable } from "../../analysis/prove/symbolic/expression.ts";
import { reachExactly, refinements } from "../../analysis/prove/symbolic/refinement.ts";
import { compileText } from "../../compiler/compile.ts";
import { bruteForce, stepsFrom } from "./brute-force.ts";
import { generate } from "./generator/index.ts";

const MOST_STATES = 600;
/** Of each adventure, so many states are looked up in the models, and so many steps followed. */
const STATES_CHECKED = 40;
const STEPS_CHECKED = 12;
/** A model that needs more than this share of the usual steps is not checked. */
const MODEL_EFFORT = 0.05;

/** The playtests of a proof that fail once they are printed, compiled and run as an author would. */
export function failedReplays(text: string, { reasons, witnesses, pointsOfNoReturn }: Proof) {
  const playtests = [...reasons, ...pointsOfNoReturn, ...witnesses].flatMap(
    ({ playtest }) => playtest ?? [],
  );
  const { adventure, diagnostics } = compileText(
    [text, ...playtests.map(printPlaytest)].join("\n"),
  );
  if (!adventure) return diagnostics.map(({ message }) => message);
  return runPlaytests(adventure, { isStuck: stuckJudge(adventure) }).flatMap(
    ({ playtest, failure }) =>
      failure ? [`"${playtest.title}" does not replay: ${failure.found}`] : [],
  );
}

/** The steps of a counterexample without which it would still pass. */
export function needlessSteps(script, playtest) {
  const isStuck = stuckJudge(script.adventure);
  return playtest.steps
    .slice(0, -1)
    .filter(
      (_, at) =>
        !runPlaytest(script, { ...playtest, steps: playtest.steps.toSpliced(at, 1) }, { isStuck })
          .failure,
    );
}

const spread = (items, count) =>
  items.filter((_, at) => at % Math.ceil(items.length / count) === 0);

/** Whether leaving variables out, all that can be, ends in the same states at the start as keeping them. */
function refinesToTheSame({ system }, query) {
  const hidden = new Set<Variable>(system.encoder.fields.keys());
  const refined = [...refinements(system, query, hidden)].at(-1).sets;
  const exact = reachExactly(system, query).sets;
  return (
    refined[system.start.id] === exact[system.start.id] &&
    exact.every((states, id) => system.bdd.minus(states, refined[id]) === EMPTY)
  );
}

/** Where a model disagrees with the real game's states and steps. */
function modelFaults(truth, precision) {
  const prover = new Prover(truth.script, { effort: MODEL_EFFORT });
  const analysis = prover.analysis(precision);
  if (!analysis) return [];
  const { model, toEnding, toVictory, unsureOfEnding, sureOfVictory } = analysis;
  if (!toEnding || !toVictory || !unsureOfEnding || !sureOfVictory) return [];
  const faults = new Set<string>();
  const unsure = analysis.work(() => model.system.bdd.minus(ALL, analysis.startOf(sureOfVictory)));
  for (const { party, mode, wins } of truth.graphs)
    if (
      !wins &&
      unsure !== null &&
      analysis.lineupsIn(unsure, [{ heroes: party.length, mode }]).length === 0
    )
      faults.add("a sure victory cannot be played");

  const atSites = truth.graphs
    .flatMap(({ vertices }) => vertices)
    .filter(({ game }) => siteOf(game) && !game.state.ending);
  for (const { game, canEnd, canWin } of spread(atSites, STATES_CHECKED)) {
    if (canEnd && analysis.mayBeIn(game, toEnding.sets) === false)
      faults.add("a real way out is no may path");
    if (canWin && analysis.mayBeIn(game, toVictory.sets) === false)
      faults.add("a real victory is no may path");
    if (!canEnd && analysis.mayBeIn(game, unsureOfEnding) === false)
      faults.add("a must path cannot be played");
  }
  const steps = spread(atSites, STEPS_CHECKED).flatMap(
    ({ game }, index) => nextSite(game, index) ?? [],
  );
  if (analysis.work(() => steps.some((step) => !conforms(model, step))))
    faults.add("a real step is no may step");
  const queries = [
    { goal: everywhere(isVictory), passes: isReal },
    { goal: (node) => unsureOfEnding[node.id] },
  ];
  if (analysis.work(() => queries.some((query) => !refinesToTheSame(model, query))))
    faults.add("refining gives other states than the whole model");
  return [...faults];
}

/** One of the ways from a site to the next, which `variety` picks. */
function nextSite(from, variety) {
  let to = from;
  for (let count = 0; count < 30; count++) {
    const next = [...stepsFrom(to)];
    to = next[(variety * 7 + count * 3) % next.length]?.[0];
    if (!to || to.state.halt) return null;
    if (siteOf(to) || to.state.ending) return { from, to, node: {} };
  }
  return null;
}

function proofFaults(proof, truth) {
  const faults = [];
  if (proof.bug) faults.push(proof.bug.message);
  if (proof.verdict === "proved" && !truth.isFlawless) faults.push("wrongly proved");
  if (proof.verdict === "refuted" && !truth.isFaulty) faults.push("wrongly refuted");
  for (const { node, title } of proof.dead)
    if (truth.reached.has("body" in node && !("result" in node) ? node.body : node))
      faults.push(`"${title}" is not dead`);
  return faults;
}

/** For each value of a draw that a winnable game can meet, whether a win is left in some game, and in all. */
function drawsIn({ graphs }) {
  const draws = new Map();
  for (const { game, next, isReal, canWin } of graphs.flatMap(({ vertices }) => vertices)) {
    if (game.question.kind !== "draw" || !isReal || !canWin) continue;
    const { variable } = game.question;
    next.forEach(([after, isHealed], index) => {
      const key = `${game.state.stack.at(-1).node} ${drawText(variable, variable.values[index].id)}`;
      draws.set(key, [...(draws.get(key) ?? []), after.canWin && !isHealed]);
    });
  }
  return draws;
}

/** In a proved adventure, a value that never wins must be reported. One that always wins must not be. */
function drawFaults({ verdict, pointsOfNoReturn }, truth) {
  const reported = pointsOfNoReturn.map(
    ({ node, message }) =>
      `${truth.script.numbers.get(node)} ${/\w+ is drawn for \w+/.exec(message)?.[0]}`,
  );
  return [...drawsIn(truth)].flatMap(([key, wins]) => {
    if (reported.includes(key)) return wins.includes(false) ? [] : `wrongly lost: ${key}`;
    return verdict === "proved" && !wins.includes(true) ? `not reported as lost: ${key}` : [];
  });
}

/** What is wrong with the explanation of a planted trap. */
function explanationFaults({ reasons }, { script }, spans, trapLine) {
  const trap = reasons.find(({ claim }) => claim === "no-trap");
  if (!trap) return ["the planted trap is not reported"];
  const line = spans.get(trap.cause)?.line;
  return [
    ...(line === trapLine ? [] : [`line ${line} is blamed, and not line ${trapLine}`]),
    ...(needlessSteps(script, trap.playtest).length > 0
      ? ["the counterexample has a needless step"]
      : []),
  ];
}

/** The prover beside a search of the runtime, on a seed's adventure or a script. Null if that is too large to search. */
export function compareOn(seed: number | string, checksModel = true) {
  const { text, trapLine } =
    typeof seed === "string" ? { text: seed, trapLine: null } : generate(seed);
  const { adventure, spans } = compileText(text);
  const truth = bruteForce(adventure, MOST_STATES);
  if (!truth) return null;
  const proof = prove(adventure, { isOwn: ownNodes(spans) });
  const real = truth.graphs.flatMap(({ vertices }) => vertices.filter(({ isReal }) => isReal));
  const endings = new Set(
    real.flatMap(({ game: { state } }) =>
      state.ending?.title ? `${state.ending.result} ${state.ending.title}` : [],
    ),
  );
  return {
    seed,
    verdict: proof.verdict,
    // A trap that only a healed party gets into cannot be shown, and so has no verdict.
    isDecidable: truth.isFlawless || truth.isFaulty,
    hasAllWitnesses: proof.witnesses.filter(({ playtest }) => playtest).length >= endings.size,
    isPlanted: trapLine !== null,
    faults: [
      ...proofFaults(proof, truth),
      ...drawFaults(proof, truth),
      ...(checksModel ? failedReplays(text, proof) : []),
      // The proof may not have needed the model, or only the first.
      ...(checksModel ? modelFaults(truth, PRECISIONS[seed % 3 || 0]) : []),
      ...(trapLine === null ? [] : explanationFaults(proof, truth, spans, trapLine)),
    ],
  };
}
