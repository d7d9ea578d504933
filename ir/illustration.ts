import * as z from "zod/mini";

/** The path is relative to the adventure's folder. `size` is added to a map's when a site is built. */
export const picture = z.object({
  kind: z.literal("image"),
  path: z.string(),
  size: z.optional(z.object({ width: z.number(), height: z.number() })),
});
export type Picture = z.infer<typeof picture>;

/** One of game-icons.net. Its `outline`, a path on a grid of 512, is added when a site is built. */
export const icon = z.object({ name: z.string(), outline: z.optional(z.string()) });
export type Icon = z.infer<typeof icon>;

/** The `picture` and `icon` lines of a declaration. */
export const illustrated = { picture: z.optional(picture), icon: z.optional(icon) };
export type Illustrated = z.infer<z.ZodMiniObject<typeof illustrated>>;

/** Those two fields of something, and nothing else of it. */
export function illustrationOf({ picture, icon }: Illustrated = {}): Illustrated {
  return { ...(picture && { picture }), ...(icon && { icon }) };
}
