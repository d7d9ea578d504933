import type { IncomingMessage, ServerResponse } from "node:http";
import { renderSite } from "../../site/publish/render.ts";
import { isLoopbackName, listenOn, parsePort } from "../dev/address.ts";
import { readBuiltFiles } from "../package-files.ts";
import { serve } from "../serve.ts";
import { readManual } from "./manual.ts";

/** A browser keeps projects by address, so the studio never moves to another port by itself. */
const USUAL_PORT = 4848;

function refuseOtherNames({ headers }: IncomingMessage, response: ServerResponse): boolean {
  if (isLoopbackName(headers.host)) return false;
  response
    .writeHead(403, { "content-type": "text/plain" })
    .end("The studio is served only as 127.0.0.1 or localhost.");
  return true;
}

/** Serves the studio and the manual to this computer. */
export async function runStudio(givenPort: string | undefined): Promise<void> {
  const wanted = parsePort(givenPort) ?? USUAL_PORT;
  // The manual links to some files of the repository that the package leaves out.
  const manual = readManual(() => {});
  const files = await renderSite({ adventures: [], sagas: [], manual }, readBuiltFiles());
  const { url } = await listenOn(
    wanted,
    (port) => serve({ files: () => files, intercept: refuseOtherNames, port }),
    "If the studio is running already, open it. Or name another with --port, where the browser keeps other projects.",
  );
  console.log(`The studio is at ${url}studio/ (Ctrl+C stops it)`);
}
