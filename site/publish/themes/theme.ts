/** The colour tokens of site/ui/theme.css that differ from theme to theme. */
export type Palette = Record<
  | "paper"
  | "raised"
  | "sunken"
  | "ink"
  | "muted"
  | "line"
  | "line-strong"
  | "accent"
  | "on-accent"
  | "aloud"
  | "aloud-line"
  | "note"
  | "note-ink",
  string
>;

export interface Palettes {
  light: Palette;
  dark: Palette;
}

export interface Typeface {
  /** Its package is this name under `@fontsource/`. */
  id: string;
  family: string;
  /** The weights and styles that are shipped. */
  cuts: `${number}-${"normal" | "italic"}`[];
  /** In per cent. It evens out the height of small letters, so that one layout suits every face. */
  size: number;
  /** For letters that it lacks. */
  fallback: string;
}

export const TEXT_CUTS: Typeface["cuts"] = ["400-normal", "400-italic", "700-normal"];
export const LABEL_CUTS: Typeface["cuts"] = ["400-normal", "700-normal"];

/** What a cover is drawn with. */
interface Paints {
  /** The accent's hue at a lightness from 0 to 1, with a share of its chroma. */
  shade(lightness: number, chroma?: number): string;
  /** A whole number in this range. The title decides the sequence. */
  between(min: number, max: number): number;
}

/** A theme is values for the tokens that site/styles/themed.css reads, and three drawings. */
export interface Theme extends Palettes {
  /** By the token that names each. */
  typefaces: Record<"display" | "serif" | "sans", Typeface> & { "note-font"?: Typeface };
  tokens: Record<string, string>;
  /** Under a heading: SVG shapes in a box of 240 by 24. */
  ornament(colours: Palette): string;
  /** Around a card: SVG shapes in a box of 48 by 48, whose middle thirds are stretched. */
  frame(colours: Palette): string;
  /** For an adventure with no cover: SVG shapes in a box of 800 by 800. */
  cover(paints: Paints): string;
}
