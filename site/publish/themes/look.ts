import type { Adventure } from "../../../ir/adventure.ts";
import { type BuiltFiles, builtText, type SiteFiles } from "../files.ts";
import { iconLicenceFor, siteIcon } from "../illustrations.ts";
import { imagesIn } from "../images.ts";
import { svg } from "./drawing.ts";
import { fontsFor } from "./fonts.ts";
import { palettesOf, themeOf } from "./index.ts";
import type { Palette, Palettes, Theme } from "./theme.ts";

/** What `theme`, `colour`, `icon` and `style` add to a folder. */
export interface Look {
  palettes: Palettes;
  /** The text of `theme.css`, `style.css` and `icon.svg`, for those that it has. */
  assets: Record<string, string>;
  /** The fonts and pictures that the sheets name, by their published paths. */
  files: SiteFiles;
  licences: string;
}

function rootRule(tokens: Record<string, string>): string {
  const lines = Object.entries(tokens).map(([name, value]) => `--${name}:${value};\n`);
  return `:root{\n${lines.join("")}}\n`;
}

/** A value for both colour schemes, through the switches of site/ui/theme.css. */
function inBoth({ light, dark }: Palettes, value: (colours: Palette) => string): string {
  return `var(--light,${value(light)}) var(--dark,${value(dark)})`;
}

/** Drawings are inside the sheet, since browsers differ on what a URL in a token starts from. */
const dataUrl = (image: string): string =>
  `url("data:image/svg+xml,${image.replaceAll('"', "'").replace(/[#<>%\n]/g, encodeURIComponent)}")`;

function tokensOf(theme: Theme, palettes: Palettes): Record<string, string> {
  const colours = (Object.keys(palettes.light) as (keyof Palette)[]).map((name) => [
    name,
    inBoth(palettes, (palette) => palette[name]),
  ]);
  const families = Object.entries(theme.typefaces).map(([name, { family, fallback }]) => [
    name,
    `"${family}",${fallback}`,
  ]);
  return {
    ...(Object.fromEntries([...colours, ...families]) as Record<string, string>),
    ...theme.tokens,
    ornament: inBoth(palettes, (palette) => dataUrl(svg(240, 24, theme.ornament(palette)))),
    frame: inBoth(palettes, (palette) => dataUrl(svg(48, 48, theme.frame(palette)))),
  };
}

/** `adventure` is as published, and `images` are its files. */
export function lookOf(adventure: Adventure, images: SiteFiles, built: BuiltFiles): Look {
  const { colour, style, icon } = adventure;
  const [theme, palettes] = [themeOf(adventure), palettesOf(adventure)];
  const look: Look = {
    palettes,
    assets: {},
    files: imagesIn(style, images),
    licences: iconLicenceFor(adventure),
  };
  if (theme) {
    const fonts = fontsFor(Object.values(theme.typefaces), JSON.stringify(adventure), built);
    look.assets["theme.css"] =
      fonts.css + builtText(built, "themed.css") + rootRule(tokensOf(theme, palettes));
    look.files = new Map([...look.files, ...fonts.files]);
    look.licences += fonts.licences;
  } else if (colour)
    look.assets["theme.css"] = rootRule({ accent: inBoth(palettes, ({ accent }) => accent) });
  if (style)
    look.assets["style.css"] = style
      .map((part) => (typeof part === "string" ? part : `url(../${part.path})`))
      .join("");
  if (icon?.outline) look.assets["icon.svg"] = siteIcon(icon.outline, palettes.light);
  return look;
}
