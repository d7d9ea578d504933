import { runPlaytest } from "../../../../../analysis/playtest/run.ts";
import { ownNodes } from "../../../../../analysis/prove/own-nodes.ts";
import { PHASE_TEXTS, type Proof } from "../../../../../analysis/prove/proof.ts";
import { prove } from "../../../../../analysis/prove/prove.ts";
import { endingText } from "../../../../../analysis/simulate/figures.ts";
import type { Adventure } from "../../../../../ir/adventure.ts";
import type { Playtest } from "../../../../../ir/playtest.ts";
import type { StatementOf } from "../../../../../ir/statement.ts";
import { loadScript } from "../../../../../runtime/game/script.ts";
import { nodesOf } from "../../../../book/nodes.ts";
import { capitalised } from "../../../../phrasing/phrasing.ts";
import { VERDICTS } from "../../../../report/proof.tsx";
import { loadPlayable, placeAt, type JobContext } from "../jobs/project.ts";
import { endingName, sceneName } from "../map/box-name.ts";
import type { Place } from "../props.ts";
import { WORDS } from "../words.ts";

/** Something that a check has found, with its line and a game that shows it. */
export interface Finding {
  text: string;
  hint?: string;
  place: Place | null;
  /** The line after which there is no way back. */
  cause?: Place | null;
  playtest?: Playtest | null;
}

/** What a proof says of a box of the map. */
export interface Mark {
  isTrap: boolean;
  isDead: boolean;
  /** The options, actions and endings in it that no play reaches. */
  deadParts: number;
}

export interface ProofResult {
  verdict: Proof["verdict"];
  /** The verdict as a word, and what that means. */
  wording: [string, string];
  effort: number;
  reasons: (Finding & { isTrap: boolean })[];
  pointsOfNoReturn: Finding[];
  dead: Finding[];
  witnesses: Finding[];
  /** By the names of the boxes. */
  marks: Map<string, Mark>;
}

const isTrap = ({ certain, claim }: Proof["reasons"][number]): boolean =>
  certain && claim !== "winnable";

function marksOf(adventure: Adventure, { reasons, dead, witnesses }: Proof): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const markOf = (name: string): Mark => {
    const mark = marks.get(name) ?? { isTrap: false, isDead: false, deadParts: 0 };
    marks.set(name, mark);
    return mark;
  };
  const sceneOf = new Map(
    adventure.scenes.flatMap((scene) => nodesOf(scene).map((node) => [node, scene.id] as const)),
  );
  for (const { node, playtest } of reasons.filter(isTrap)) {
    // A trap in an interlude or a card is marked on the scene in which its game is stuck.
    const scene =
      sceneOf.get(node) ??
      (playtest && runPlaytest(loadScript(adventure), playtest).game?.state.scene);
    if (scene) markOf(sceneName(scene)).isTrap = true;
  }
  // Endings that read the same share a box, which is dead only if all of them are.
  const liveEndings = new Set(witnesses.map(({ ending }) => endingName(ending)));
  for (const { kind, node } of dead) {
    const scene = sceneOf.get(node);
    if (scene && kind === "scene") markOf(sceneName(scene)).isDead = true;
    else if (scene) markOf(sceneName(scene)).deadParts++;
    const ending = kind === "ending" && endingName(node as StatementOf<"end">);
    if (ending && !liveEndings.has(ending)) markOf(ending).isDead = true;
  }
  return marks;
}

export function proofJob(context: JobContext, effort = 1): ProofResult {
  const { adventure, spans } = loadPlayable(context);
  const proof = prove(adventure, {
    effort,
    isOwn: ownNodes(spans),
    onProgress: (phase) => context.report({ text: `${capitalised(PHASE_TEXTS[phase])}…` }),
  });
  const placeOf = (node: object | null): Place | null => node && placeAt(spans.get(node));
  const { verdict, bug } = proof;
  return {
    verdict,
    wording: VERDICTS[verdict],
    effort,
    reasons: [
      ...(bug ? [{ text: bug.message, place: placeOf(bug.node), isTrap: false }] : []),
      ...proof.reasons.map((reason) => ({
        text: reason.message,
        hint: reason.hint,
        place: placeOf(reason.node),
        cause: placeOf(reason.cause),
        playtest: reason.playtest,
        isTrap: isTrap(reason),
      })),
    ],
    pointsOfNoReturn: proof.pointsOfNoReturn.map(({ message, node, playtest }) => ({
      text: message,
      place: placeOf(node),
      playtest,
    })),
    dead: proof.dead.map(({ kind, title, node }) => ({
      text: WORDS.prove.unreached(kind, title),
      place: placeOf(node),
    })),
    witnesses: proof.witnesses.map(({ ending, playtest }) => ({
      text: endingText({ ...ending, games: 0 }),
      hint: playtest ? undefined : WORDS.prove.noWitness,
      place: placeOf(ending),
      playtest,
    })),
    marks: marksOf(adventure, proof),
  };
}
