import * as z from "zod/mini";
import { prose } from "./prose.ts";
import { count } from "./terms.ts";

export const THEMES = ["classic", "storybook", "dungeon", "noir", "starship"] as const;
export type ThemeName = (typeof THEMES)[number];

/** How an adventure looks, and what its front page says. None of it changes a game. */
export const presentation = z.partial(
  z.object({
    // The path is relative to the adventure's folder, as that of a picture in prose is.
    cover: z.object({ kind: z.literal("image"), path: z.string() }),
    theme: z.enum(THEMES),
    // `#rgb` or `#rrggbb`
    colour: z.string(),
    // The author's style sheet: its text, with a link in place of each `url()` that names a file.
    style: z.array(z.union([z.string(), z.object({ kind: z.literal("link"), path: z.string() })])),
    lasts: z.object({ min: count, max: count, unit: z.enum(["minutes", "hours"]) }),
    licence: z.string(),
    credits: prose,
    // The URL of the adventure's folder. It ends with a slash.
    address: z.string(),
  }),
);
export type Presentation = z.infer<typeof presentation>;
