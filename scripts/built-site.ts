import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../cli/serve.ts";
import { readFiles, writeFiles } from "../cli/files/folder.ts";
import { freshenDist } from "./fresh.ts";
import { ROOT } from "./root.ts";

type Use = (url: string) => Promise<void>;

/** Runs Node with the arguments that build a site into `out`, and serves that for as long as `use` runs. */
async function withSite(
  build: (out: string, scratch: string) => string[],
  use: Use,
): Promise<void> {
  await freshenDist();
  const scratch = mkdtempSync(join(tmpdir(), "tableread-"));
  try {
    const out = join(scratch, "site");
    execFileSync(process.execPath, build(out, scratch), { cwd: ROOT });
    const files = readFiles(out);
    const server = await serve({ files: () => files, base: "/" });
    await use(server.url).finally(() => server.close());
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** An adventure's site, from a path or from its text. */
export function withBuiltSite(
  source: { path: string } | { text: string },
  use: Use,
): Promise<void> {
  return withSite((out, scratch) => {
    if ("text" in source) writeFiles(scratch, new Map([["story.adv", source.text]]));
    const path = "path" in source ? source.path : join(scratch, "story.adv");
    return ["cli/bin.js", "build", path, "--out", out];
  }, use);
}

/** Tableread's own site, with the studio. */
export const withProjectSite = (use: Use): Promise<void> =>
  withSite((out) => ["scripts/site.ts", out], use);
