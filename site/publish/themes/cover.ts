import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Adventure } from "../../../ir/adventure.ts";
import { hash } from "../names.ts";
import { shadeOf } from "./accent.ts";
import { svg } from "./drawing.ts";
import { themeOf } from "./index.ts";

const SIZE = 800;

/** The theme's picture, in the adventure's accent and varied by its title. `classic` has none. */
export function drawCover(adventure: Adventure): string | null {
  const theme = themeOf(adventure);
  if (!theme) return null;
  const accent = adventure.colour ?? theme.light.accent;
  const random = xoroshiro128plus(parseInt(hash(adventure.title).slice(0, 7), 16));
  const shapes = theme.cover({
    shade: (lightness, chroma) => shadeOf(accent, lightness, chroma),
    between: (min, max) => uniformInt(random, min, max),
  });
  return svg(SIZE, SIZE, shapes);
}
