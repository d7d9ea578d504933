import { ABILITIES } from "./abilities.ts";
import { HEROES } from "./heroes.ts";
import { ITEMS } from "./items.ts";
import { OPPONENTS } from "./opponents.ts";

/**
 * The script that `use standard` reads, kept as text so that it needs no file system.
 * Adventures and saves name its ids, so none may be renamed or removed.
 */
export const STANDARD: string = [HEROES, ABILITIES, ITEMS, OPPONENTS].join("");
