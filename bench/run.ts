// `npm run bench -- [NAME…] [--write]`. Each other file in this folder is a script that prints Markdown.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { freshenDist, ROOT } from "../scripts/fresh.ts";

const PAGE = join(ROOT, "docs/performance.md");
const NAMES = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.slice(0, -".ts".length));
const [LOAD = 0] = loadavg();
const MACHINE =
  `Measured on ${availableParallelism()} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}.` +
  (LOAD > availableParallelism()
    ? ` **The machine was busy (load ${LOAD.toFixed(0)}), so the times are too long.**`
    : "");

/** Replaces what stands between a benchmark's two marks, or adds a section that has them. */
async function record(name: string, results: string): Promise<void> {
  const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  let page = readFileSync(PAGE, "utf8");
  if (!page.includes(open)) page += `\n## ${name}\n\n${open}${close}\n`;
  const text = `${page.slice(0, page.indexOf(open))}${open}\n\n${results}\n\n${MACHINE}\n\n${page.slice(page.indexOf(close))}`;
  writeFileSync(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== "--write");
const unknown = named.find((name) => !NAMES.includes(name));
if (unknown !== undefined) {
  console.error(
    `error: There is no benchmark "${unknown}".\nhint: Name any of ${NAMES.join(", ")}, or none for all.`,
  );
  process.exit(2);
}

await freshenDist();
console.log(`${MACHINE}\n`);
for (const name of named.length > 0 ? named : NAMES) {
  console.log(`## ${name}\n`);
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, `${name}.ts`)],
    {
      cwd: ROOT,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  console.log(await format(stdout, { parser: "markdown" }));
  if (status !== 0) process.exitCode = 1;
  else if (args.includes("--write")) await record(name, stdout.trim());
}
