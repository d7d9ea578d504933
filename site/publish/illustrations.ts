// What a site needs of icons and maps, and the IR does not hold.
import { attempt } from "es-toolkit";
import { imageSize } from "image-size";
import svgpath from "svgpath";
import { standardIcon } from "../../compiler/standard/icons.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Illustrated, Picture } from "../../ir/illustration.ts";
import { inPlay } from "../book/in-play.ts";
import { nodesOf } from "../book/nodes.ts";
import { ICON_GRID } from "../ui/illustration.tsx";
import { type BuiltFiles, builtText } from "./files.ts";
import type { SourceImages } from "./images.ts";
import type { Palette } from "./themes/theme.ts";

export const ICON_LICENCE = `
== Icons

The icons are by Lorc, Delapouite and the other artists of https://game-icons.net, under the
Creative Commons Attribution 3.0 licence: https://creativecommons.org/licenses/by/3.0/
They are shown here in other colours.
`;

/** A camera may store a picture on its side, and browsers turn it. */
const FIRST_TURNED_ORIENTATION = 5;

const outlinesByBuild = new WeakMap<BuiltFiles, Record<string, string>>();

function outlineOf(name: string, built: BuiltFiles): string | undefined {
  const all = outlinesByBuild.get(built) ?? JSON.parse(builtText(built, "icons.json"));
  outlinesByBuild.set(built, all);
  const outline = (all as Record<string, string>)[name];
  // Whole points of the grid are as fine as any screen shows, and take half the bytes.
  return outline && svgpath(outline).abs().round(0).rel().toString();
}

/** Undefined for a damaged file, which a browser will not show either. */
function sizeOf(file: Uint8Array | undefined): Picture["size"] {
  const [, found] = attempt(() => file && imageSize(file));
  if (!found) return undefined;
  const { width, height, orientation = 1 } = found;
  return orientation < FIRST_TURNED_ORIENTATION
    ? { width, height }
    : { width: height, height: width };
}

function addStandardIcons(adventure: Adventure): void {
  const { cards, opponents } = inPlay(adventure);
  for (const one of [...adventure.heroes, ...cards, ...opponents]) {
    const name = one.icon ? undefined : standardIcon(one);
    if (name) one.icon = { name };
  }
}

/**
 * A copy with the outline of each icon and the size of each map. One that has a theme, an icon or a
 * picture also gets the standard library's icons.
 */
export function withIllustrations(
  source: Adventure,
  images: SourceImages,
  built: BuiltFiles,
): Adventure {
  const adventure = structuredClone(source);
  const { heroes, companions, characters = [], scenes, cards, opponents } = adventure;
  const all: Illustrated[] = [
    [adventure],
    heroes,
    companions,
    characters,
    scenes,
    cards,
    opponents,
  ].flat();
  if (adventure.theme || all.some(({ icon, picture }) => icon ?? picture))
    addStandardIcons(adventure);
  for (const { icon } of all) if (icon) icon.outline = outlineOf(icon.name, built);
  for (const handout of adventure.handouts ?? [])
    if (handout.kind === "map") handout.picture.size = sizeOf(images.get(handout.picture.path));
  return adventure;
}

/** Whether some published IR shows an icon. */
export function hasIcons(ir: unknown): boolean {
  return nodesOf(ir).some((node) => "outline" in node);
}

export const iconLicenceFor = (ir: unknown): string => (hasIcons(ir) ? ICON_LICENCE : "");

/** The site's icon, with a margin that any mask of a home screen leaves whole. */
export function siteIcon(outline: string, colours: Palette): string {
  const margin = ICON_GRID / 5;
  const side = ICON_GRID + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}"><path fill="${colours.accent}" d="M0 0h${side}v${side}H0z"/><path fill="${colours["on-accent"]}" transform="translate(${margin} ${margin})" d="${outline}"/></svg>`;
}
