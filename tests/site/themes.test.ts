import { wcagContrast } from "culori";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readBuiltFiles, readPackageFile } from "../../cli/package-files.ts";
import { THEMES } from "../../ir/presentation.ts";
import { CLASSIC } from "../../site/publish/themes/classic.ts";
import { drawCover } from "../../site/publish/themes/cover.ts";
import { palettesOf, THEME_BY_NAME } from "../../site/publish/themes/index.ts";
import { lookOf } from "../../site/publish/themes/look.ts";
import { smallAdventure } from "../support/adventures.ts";
import { compileSource } from "../support/scripts.ts";

const built = readBuiltFiles();
const BASE = String(readPackageFile("site/ui/theme.css"));
const GROUNDS = ["paper", "raised", "sunken", "aloud", "note"];

const adventureWith = (line: string, title = "A") =>
  compileSource(smallAdventure({ header: `adventure "${title}"\n  ${line}` }));
const lookWith = (line: string, title?: string) =>
  lookOf(adventureWith(line, title), new Map(), built);

/** The colours of the base style sheet, in one scheme. */
const baseColours = (scheme: string) =>
  Object.fromEntries(
    [...BASE.matchAll(new RegExp(`--([\\w-]+): .*var\\(--${scheme}, (#\\w+)`, "g"))].map((found) =>
      found.slice(1),
    ),
  );

test("the classic palettes are those of the base style sheet", () => {
  for (const scheme of ["light", "dark"])
    expect(baseColours(scheme)).toMatchObject(CLASSIC[scheme]);
});

test.each(THEMES)("in %s, each colour of text can be read on each background", (theme) => {
  for (const [scheme, palette] of Object.entries(palettesOf({ theme }))) {
    const colours = { ...baseColours(scheme), ...palette };
    for (const text of ["ink", "muted", "accent", "note-ink", "good", "bad", "warn"])
      for (const ground of GROUNDS)
        expect(
          wcagContrast(colours[text], colours[ground]),
          `${scheme} ${text} on ${ground}`,
        ).toBeGreaterThanOrEqual(4.5);
  }
});

test("any accent is made readable, and one that is readable is kept", () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(colour, fc.constantFrom(...THEMES), (colour, theme) =>
      Object.values(palettesOf({ theme, colour })).every((palette) =>
        [...GROUNDS, "on-accent"].every(
          (other) => wcagContrast(palette.accent, palette[other]) >= 4.5,
        ),
      ),
    ),
    {
      seed: 1,
      examples: [
        ["#fff", "noir"],
        ["#000", "classic"],
        ["#ff0", "dungeon"],
      ],
    },
  );
  expect(palettesOf({ colour: "#7a1f1f" }).light.accent).toBe("#7a1f1f");
});

test("a site gets only the fonts that it uses, with their licences", () => {
  expect(lookWith("theme classic")).toMatchObject({ licences: "", files: new Map() });
  expect(lookWith("theme classic").sheets).toBeUndefined();
  const { files, licences } = lookWith("theme storybook");
  expect([...files.keys()]).toHaveLength(6);
  for (const path of files.keys()) expect(path).toMatch(/(young-serif|alegreya|nunito)-latin-\d/);
  expect(licences).toMatch(/== Young Serif.*Open Font License.*== Alegreya.*== Nunito/s);
  const russian = [...lookWith("theme storybook", "Паром").files.keys()].join();
  expect(russian).toContain("alegreya-cyrillic-400");
  expect(russian).not.toMatch(/greek|latin-ext/);
});

test("a made cover goes by the title, the theme and the accent", () => {
  const covers = [
    adventureWith("theme noir"),
    adventureWith("theme noir", "B"),
    adventureWith("theme starship"),
    adventureWith('theme noir\n  colour "#1c5f86"'),
  ].map(drawCover);
  expect(new Set(covers).size).toBe(4);
  expect(drawCover(adventureWith("theme noir"))).toBe(covers[0]);
});

test("the manual has every token that a theme sets, and each token in it is read", () => {
  const manual = String(readPackageFile("docs/language/themes.md"));
  const documented = new Set(manual.match(/(?<=`)--[a-z-]+(?=`)/g));
  const sheets = ["page", "reader", "console", "themed"]
    .map((name) => built.get(`${name}.css`))
    .join();
  for (const token of documented) expect(sheets).toMatch(new RegExp(`var\\(${token}[,)]`));
  for (const { light, tokens, typefaces } of Object.values(THEME_BY_NAME).filter(Boolean))
    for (const name of Object.keys({ ...light, ...tokens, ...typefaces }))
      expect(documented).toContain(`--${name}`);
});
