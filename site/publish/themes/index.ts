import type { Presentation, ThemeName } from "../../../ir/presentation.ts";
import { withAccent } from "./accent.ts";
import { CLASSIC } from "./classic.ts";
import { DUNGEON } from "./dungeon.ts";
import { NOIR } from "./noir.ts";
import { STARSHIP } from "./starship.ts";
import { STORYBOOK } from "./storybook.ts";
import type { Palettes, Theme } from "./theme.ts";

/** `classic` is what the pages look like with no theme laid over them. */
export const THEME_BY_NAME: Record<ThemeName, Theme | null> = {
  classic: null,
  storybook: STORYBOOK,
  dungeon: DUNGEON,
  noir: NOIR,
  starship: STARSHIP,
};

export const themeOf = ({ theme = "classic" }: Presentation): Theme | null => THEME_BY_NAME[theme];

/** The theme's colours, with the author's accent. */
export function palettesOf(presentation: Presentation): Palettes {
  const { light, dark } = themeOf(presentation) ?? CLASSIC;
  const { colour } = presentation;
  return colour
    ? { light: withAccent(light, colour), dark: withAccent(dark, colour) }
    : { light, dark };
}
