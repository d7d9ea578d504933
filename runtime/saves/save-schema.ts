import * as z from "zod/mini";
import type { StoredParts } from "../../ir/stored.ts";
import type { Answer } from "../game/answers.ts";
import { eventSchema } from "./event-schema.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Moment, type Save } from "./format.ts";
import type { Patch } from "./patch.ts";
import { count, counts, flag, mode, snapshotSchema, text } from "./snapshot-schema.ts";

export interface SaveSchemas {
  save: z.ZodMiniType<Save>;
  moment: z.ZodMiniType<Moment>;
}

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

function buildSchemas(parts: StoredParts): SaveSchemas {
  const snapshot = snapshotSchema(parts);
  const moment = z.object({ now: snapshot, entry: snapshot });
  const events = z.array(eventSchema(parts));
  const save = z.object({
    format: z.literal(SAVE_FORMAT),
    version: z.literal(SAVE_VERSION),
    adventure: text,
    setup: z.object({
      party: z.array(z.union([text, z.object({ hero: text, uses: z.array(counts) })])),
      mode,
      start: z.nullable(text),
      paced: flag,
      givens: z.array(parts.setting),
    }),
    guests: z.object({ heroes: z.array(parts.hero), cards: z.array(parts.card) }),
    opening: events,
    moment,
    // The game checks an answer before it takes it, and a patch is judged by the moment that it leads to.
    journal: z.array(
      z.object({ answer: z.custom<Answer>(isObject), events, patch: z.custom<Patch>(isObject) }),
    ),
    cursor: count,
  });
  return { save, moment };
}

const built = new WeakMap<StoredParts, SaveSchemas>();

/** Built once, since a menu opens every stored game. */
export function saveSchemas(parts: StoredParts): SaveSchemas {
  const schemas = built.get(parts) ?? buildSchemas(parts);
  built.set(parts, schemas);
  return schemas;
}
