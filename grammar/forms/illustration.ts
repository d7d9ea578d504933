import { lineIn } from "../form.ts";
import { choice, sequence, usual } from "../notation.ts";
import { heading, name, number, quoted } from "../phrases/terms.ts";

const ILLUSTRATED = ["hero", "companion", "opponent", "card", "character"] as const;

export const picture = ["picture", { path: quoted("art/vane.png") }] as const;
export const icon = ["icon", { name: choice(name("ICON"), quoted("3d-glasses")) }] as const;

const percent = (example: number): ReturnType<typeof number> =>
  sequence({ value: number(example) }, usual("%")).map(({ value }) => value);

/** Pictures and icons, and what the players can be shown. */
export const ILLUSTRATION_LINES = [
  lineIn(...ILLUSTRATED, "handout", "map")("picture", picture),
  lineIn(...ILLUSTRATED, "adventure")("icon", icon),
  lineIn("file")("handout", ["handout", { heading }], "handout"),
  lineIn("file")("map", ["map", { heading }], "map"),
  lineIn("map")("fog", ["fog"]),
  lineIn("map")("place", ["place", { heading }, "at", { x: percent(30) }, ",", { y: percent(40) }]),
];
