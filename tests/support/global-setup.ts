import { freshenDist } from "../../scripts/fresh.ts";

/** Once for the whole run, and only if a source has changed. */
export const setup = () => freshenDist();
