import { join, resolve } from "node:path";
import { harmless } from "../diagnostics/render.ts";
import { renderSite } from "../site/publish/render.ts";
import { CallError } from "./failure.ts";
import { TYPED_IN } from "./files/place.ts";
import { writeSite } from "./output/write.ts";
import { loadSiteSource } from "./site-source.ts";
import { counted, countedKinds } from "../diagnostics/counted.ts";

export async function buildSite(path: string, out: string, offline: boolean): Promise<void> {
  if (out === "") throw new CallError("--out is empty.", "Name a folder, such as --out site.");
  const source = loadSiteSource(path);
  if (!source) return;
  // With a listener, a signal waits until the files have been moved, and scratch files are removed.
  process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));
  const files = await renderSite({ ...source, offline });
  writeSite(resolve(TYPED_IN, out), files);
  const works = countedKinds({
    adventure: source.adventures.length,
    saga: source.sagas?.length ?? 0,
  });
  const made = `${works} in ${counted(files.size, "file")}`;
  console.log(harmless(`Built ${made}. Open ${join(out, "index.html")}, or upload the folder.`));
}
