import { icons } from "@iconify-json/game-icons";

/** The outline of each icon by its name, as JSON. Each of the set's icons is one path. */
export function gameIcons(): string {
  const outlines = Object.entries(icons.icons).map(([name, { body }]) => [
    name,
    / d="([^"]*)"/.exec(body)?.[1],
  ]);
  return JSON.stringify(Object.fromEntries(outlines));
}
