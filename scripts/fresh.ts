import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../cli/files/folder.ts";
import { ROOT } from "./root.ts";

export { ROOT };

const FOLDERS =
  "diagnostics grammar ir compiler runtime analysis editor import site cli scripts".split(" ");

/** A hash of everything that dist/ and the pages are made from. */
function fingerprint(): string {
  const files = FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap((folder) =>
    listFiles(join(ROOT, folder)).map((path) => `${folder}/${path}`),
  );
  const sum = createHash("sha256");
  for (const path of ["index.ts", "package.json", "package-lock.json", ...files])
    if (!/\/(dist|node_modules)\/|\.vsix$/.test(path) && existsSync(join(ROOT, path)))
      sum.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  return sum.digest("hex");
}

/** Rebuilds dist/ if any source has changed. All that runs from a checkout calls this first. */
export async function freshenDist({ force = false } = {}): Promise<void> {
  const wanted = fingerprint();
  const file = join(ROOT, "dist/apps/fingerprint");
  if (!force && existsSync(file) && readFileSync(file, "utf8") === wanted) return;
  const { bundle } = await import("./bundle.ts");
  await bundle(wanted);
}
