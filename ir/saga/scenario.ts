import * as z from "zod/mini";
import { prose } from "../prose.ts";
import { count, id } from "../terms.ts";
import { act, deployment } from "./terms.ts";

/** Who in an adventure stands for whom in the saga. */
const casting = z.object({
  adventure: id,
  hero: id,
  mentor: z.nullable(id),
  // For the allies, in the order in which they are brought.
  allies: z.array(id),
  followers: z.array(z.object({ hero: id, ap: count })),
  // An opponent.
  shadow: z.nullable(id),
  // The shadow player's hero, if it joins, enters this combat with this opponent's figures.
  rival: z.optional(z.object({ combat: id, opponent: id })),
});
export type Casting = z.infer<typeof casting>;

export const scenario = z.object({
  id,
  title: z.string(),
  prose,
  act,
  objective: z.string(),
  victory: prose,
  defeat: prose,
  victoryNumber: z.nullable(count),
  // As printed. Three more are played.
  rounds: count,
  deployments: z.object({ hero: deployment, shadow: deployment }),
  // The most AP that each army may cost.
  limits: z.object({ hero: count, shadow: count }),
  // Scenarios that must have been won.
  requires: z.array(id),
  // In Act 1: a defeat does not lead on to Act 2.
  mustWin: z.boolean(),
  // Artifacts that the hero recovers by winning.
  rewards: z.array(id),
  casting: z.nullable(casting),
});
export type Scenario = z.infer<typeof scenario>;
