import { listed, quoted } from "../../playtest/wording.ts";
import type { Claim, Reason } from "../proof.ts";
import type { Prover } from "../prover.ts";
import type { Lineup } from "../search/parties.ts";
import type { Place } from "../symbolic/graph.ts";
import { type Overload, overloadOf } from "./overload.ts";
import { lineupsText } from "./wording.ts";

const MORE_EFFORT = "Run it again with --effort 10, which may settle it.";

function openQuestion(claim: Claim, { scene, combat }: Place): string {
  const place = combat ? `the combat ${quoted(combat.title)} in ${scene.title}` : scene.title;
  if (claim === "winnable") return `whether every party can get through ${place} and go on to win`;
  if (claim === "no-runaway") return `whether the script always stops to ask something in ${place}`;
  return combat
    ? `whether ${place} can always be brought to an end`
    : `whether an ending can always be reached from ${place}`;
}

const ADVICE: Record<Claim, string> = {
  winnable:
    "`tableread simulate` shows how often parties win, and a playtest with the weakest party shows that it can.",
  "no-trap":
    "See whether a party that is hurt, and has spent its Fate and its cards, still has a way on from here.",
  "no-runaway": "See whether this can go round while every hero who would be asked is unconscious.",
};

const WHOLE_QUESTION: Record<Claim, string> = {
  winnable: "whether every party can win",
  "no-trap": "whether an ending can always be reached",
  "no-runaway": "whether the script always stops to ask something",
};

const MOST_NAMES = 6;

function overloadText({ scene, scenes, names }: Overload): string {
  const place =
    scenes > 1 ? `the ${scenes} scenes that lead from ${scene.title} back to it` : scene.title;
  const more = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
  const list = listed([...names.slice(0, MOST_NAMES), ...more], "and");
  return `They ran out in ${place}${list && `, on the combinations of ${list}`}.`;
}

/** Why a claim is left open, and where. With no place, the models had too few steps to name one. */
export function doubtOf(
  prover: Prover,
  claim: Claim,
  lineups: readonly Lineup[],
  place: Place | null,
): Reason {
  const { bug, unsupported, script } = prover;
  const doubt = (message: string, hint: string, node: object): Reason => ({
    claim,
    certain: false,
    message,
    hint,
    node,
    cause: null,
    playtest: null,
  });
  if (bug)
    return doubt(
      "The proof failed its own check here, and there are too many games to try them all.",
      "This is no fault of yours.",
      bug.node,
    );
  if (unsupported && prover.analyses.length === 0)
    return doubt(
      `In ${unsupported.place.scene.title}, the proof cannot follow ${unsupported.unsupported}, and there are too many games to try them all.`,
      "Playtests can cover this part. To have it proved, move it to a scene of its own and `go to` that.",
      unsupported.place.node,
    );
  const who = lineupsText(lineups);
  if (place)
    return doubt(
      `${who}, it could not be settled ${openQuestion(claim, place)}.`,
      `${ADVICE[claim]} ${MORE_EFFORT}`,
      place.combat ?? (prover.isOwn(place.node) ? place.node : place.scene),
    );
  const overload = overloadOf(prover);
  const cause = overload ? overloadText(overload) : "The script as a whole is too large.";
  return doubt(
    `${who}, the steps ran out before it was settled ${WHOLE_QUESTION[claim]}. ${cause}`,
    [
      claim === "winnable" &&
        "One simulated win for each party settles it, so mark wrong turnings `unwise`.",
      !!overload?.names.length && "Let fewer of these bear on each other.",
      MORE_EFFORT,
    ]
      .filter(Boolean)
      .join(" "),
    overload?.scene ?? script.adventure,
  );
}
