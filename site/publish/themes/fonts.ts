import { type BuiltFiles, builtText, type SiteFiles } from "../files.ts";
import { assetPath } from "../names.ts";
import type { Typeface } from "./theme.ts";

/** The built file `fonts.json`, by each typeface's id. */
export type FontIndex = Record<string, { licence: string; ranges: Record<string, string> }>;

export const fontFile = (id: string, subset: string, cut: string): string =>
  `${id}-${subset}-${cut}.woff2`;

/** A pattern for any letter in a CSS `unicode-range`. */
function patternOf(range: string): RegExp {
  const letters = range.replace(/(?:U\+)?([\dA-F]+),?/gi, "\\u{$1}");
  return new RegExp(`[${letters}]`, "u");
}

/** The `@font-face` rules, files and licences of typefaces. Beyond Latin, only what `text` needs. */
export function fontsFor(
  typefaces: Typeface[],
  text: string,
  built: BuiltFiles,
): { css: string; files: SiteFiles; licences: string } {
  const index = JSON.parse(builtText(built, "fonts.json")) as FontIndex;
  const files: SiteFiles = new Map();
  const rules = typefaces.flatMap(({ id, family, cuts, size }) =>
    Object.entries(index[id]?.ranges ?? {})
      .filter(([subset, range]) => subset === "latin" || patternOf(range).test(text))
      .flatMap(([subset, range]) =>
        cuts.map((cut) => {
          const name = fontFile(id, subset, cut);
          const content = built.get(name);
          if (!content) throw new Error(`The built file ${name} is missing.`);
          const path = assetPath(name, content);
          files.set(path, content);
          const [weight, style] = cut.split("-");
          return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};font-display:swap;size-adjust:${size}%;src:url(../${path});unicode-range:${range}}\n`;
        }),
      ),
  );
  const licences = typefaces.map(({ id, family }) => `== ${family}\n\n${index[id]?.licence}\n`);
  return { css: rules.join(""), files, licences: licences.join("") };
}
