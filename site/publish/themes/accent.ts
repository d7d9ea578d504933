import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode,
  wcagContrast,
} from "culori/fn";
import type { Palette } from "./theme.ts";

useMode(modeRgb);
useMode(modeLrgb);
const oklch = useMode(modeOklch);

/** What WCAG asks of small text, at level AA. */
const READABLE = 4.5;
const STEP = 0.005;

/** A colour's hue at another lightness, with a share of its chroma. */
export function shadeOf(colour: string, lightness: number, chroma = 1): string {
  const { c = 0, h = 0 } = oklch(colour) ?? {};
  return formatHex(clampChroma({ mode: "oklch", l: lightness, c: c * chroma, h }, "oklch"));
}

/**
 * The palette with this accent, made darker on light paper or lighter on dark paper until it can be
 * read on each background, and the text of a button can be read on it.
 */
export function withAccent(palette: Palette, colour: string): Palette {
  const { paper, raised, sunken, aloud, note } = palette;
  const others = [paper, raised, sunken, aloud, note, palette["on-accent"]];
  const isReadable = (accent: string): boolean =>
    others.every((other) => wcagContrast(accent, other) >= READABLE);
  const step = (oklch(paper)?.l ?? 1) > 0.5 ? -STEP : STEP;
  let accent = colour;
  for (let l = oklch(colour)?.l ?? 0; !isReadable(accent) && Math.abs(l) < 2; l += step)
    accent = shadeOf(colour, l);
  return { ...palette, accent };
}
