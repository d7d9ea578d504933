import type { Place } from "../layout.ts";
import type { Match } from "../match.ts";
import { SAGA_PLAYTEST } from "./steps.ts";

/** A `playtest` with a `begin` step is a saga's. Its own lines decide, since its file may be a part. */
export function sagaPlaytest<Found>(found: Match | Found, { below }: Place): Match | Found {
  const { syntax } = (found ?? {}) as Partial<Match>;
  if (syntax?.kind !== "playtest") return found;
  const begins = below.some(({ line }) => line.tokens[0]?.terminal === "begin");
  // With a `party`, it is an adventure's, and `begin` is the name of a hero.
  const party = below.some(({ line }) => line.tokens[0]?.terminal === "party");
  if (!begins || party) return found;
  return { form: SAGA_PLAYTEST, syntax: { kind: "saga-playtest", title: syntax.title } };
}
