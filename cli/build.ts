import { join, resolve } from "node:path";
import { counted, countedKinds } from "../diagnostics/counted.ts";
import { escapeControls } from "../diagnostics/render.ts";
import { renderSite } from "../site/publish/render.ts";
import { zipSite } from "../site/publish/zip.ts";
import { CallError } from "./failure.ts";
import { TYPED_IN } from "./files/place.ts";
import { putFile } from "./files/replace.ts";
import { obstacleAt } from "./files/report-file.ts";
import { deferSignals } from "./files/signals.ts";
import { writeSite } from "./output/write.ts";
import { readBuiltFiles } from "./package-files.ts";
import { loadSiteSource } from "./site-source.ts";

export async function buildSite(path: string, out: string, offline: boolean): Promise<void> {
  if (out === "") throw new CallError("--out is empty.", "Name a folder, such as --out site.");
  const source = loadSiteSource(path);
  if (!source) return;
  const files = await renderSite({ ...source, offline }, readBuiltFiles());
  deferSignals();
  // A folder whose name ends in .zip is still built into.
  const isZip = /\.zip$/i.test(out) && obstacleAt(out, () => true) === null;
  if (isZip) putFile(resolve(TYPED_IN, out), zipSite(files));
  else writeSite(resolve(TYPED_IN, out), files);
  const works = countedKinds({
    adventure: source.adventures.length,
    saga: source.sagas.length,
  });
  const made = `${works} in ${counted(files.size, "file")}`;
  const next = isZip
    ? `Upload ${out}, or unpack it and open index.html.`
    : `Open ${join(out, "index.html")}, or upload the folder.`;
  console.log(escapeControls(`Built ${made}. ${next}`));
}
