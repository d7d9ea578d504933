// Installs the dependencies if any is missing or of another version than the lock file names.
// Plain JavaScript, because it runs on the machine's own Node, before ours is there.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

const isMissing = ([folder, { version, optional, devOptional }]) =>
  existsSync(new URL(`${folder}/package.json`, root))
    ? read(`${folder}/package.json`).version !== version
    : !optional && !devOptional;

const packages = Object.entries(read("package-lock.json").packages).filter(([folder]) => folder);
// A node_modules that is a link belongs to another checkout, and `npm ci` would empty it.
const isLinked = lstatSync(new URL("node_modules", root), {
  throwIfNoEntry: false,
})?.isSymbolicLink();
if (
  !isLinked &&
  (packages.some(isMissing) || !existsSync(new URL("node_modules/node/bin", root)))
) {
  console.error("Installing the dependencies…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    cwd: root,
    shell: true,
    // Standard output belongs to the script that follows.
    stdio: ["ignore", 2, 2],
  });
  process.exitCode = status ?? 1;
}
