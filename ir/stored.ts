import { card } from "./card.ts";
import { hero } from "./cast.ts";
import { setting } from "./playtest.ts";
import { prose } from "./prose.ts";
import { skill } from "./terms.ts";

/** The pieces of IR that saves and hero files hold. The runtime is handed these to check them. */
export const storedParts = { card, hero, prose, setting, skill };
export type StoredParts = typeof storedParts;
