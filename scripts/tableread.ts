// `npm run -s tableread -- …`: the installed program, rebuilt first if a source has changed.
import { freshenDist } from "./fresh.ts";

await freshenDist();
// npm has moved to the checkout, and paths are meant from where the command was typed.
const { INIT_CWD, npm_lifecycle_event } = process.env;
if (INIT_CWD && npm_lifecycle_event === "tableread") process.chdir(INIT_CWD);
await import(new URL("../dist/main.js", import.meta.url).href);
