import * as z from "zod/mini";
import { id } from "../terms.ts";

/** The choices that start a saga. Any may be missing: the rules say which are needed. */
export const setup = z.object({
  hero: z.nullable(id),
  // The people that a stateless or mercenary hero binds to.
  people: z.nullable(id),
  heroKit: z.array(id),
  mentor: z.nullable(id),
  mentorKit: z.array(id),
  gift: z.nullable(id),
  shadow: z.nullable(id),
  shadowCards: z.array(id),
  elixir: z.nullable(z.object({ kind: z.enum(["artifact", "ability"]), id })),
});
export type Setup = z.infer<typeof setup>;
