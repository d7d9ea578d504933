import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SiteFiles } from "../site/publish/files.ts";
import { fontFile, type FontIndex } from "../site/publish/themes/fonts.ts";
import { THEME_BY_NAME } from "../site/publish/themes/index.ts";
import { ROOT } from "./root.ts";

const SUBSETS = ["latin", "latin-ext", "vietnamese", "cyrillic", "greek"];

/** The font files of every theme, and `fonts.json`. */
export function fontFiles(): SiteFiles {
  const files: SiteFiles = new Map();
  const index: FontIndex = {};
  for (const theme of Object.values(THEME_BY_NAME))
    for (const { id, cuts } of Object.values(theme?.typefaces ?? {})) {
      const read = (path: string): Buffer =>
        readFileSync(join(ROOT, "node_modules/@fontsource", id, path));
      const ranges = Object.entries(
        JSON.parse(String(read("unicode.json"))) as Record<string, string>,
      ).filter(([subset]) => SUBSETS.includes(subset));
      index[id] = { licence: String(read("LICENSE")), ranges: Object.fromEntries(ranges) };
      for (const name of ranges.flatMap(([subset]) => cuts.map((cut) => fontFile(id, subset, cut))))
        files.set(name, read(`files/${name}`));
    }
  return files.set("fonts.json", JSON.stringify(index));
}
