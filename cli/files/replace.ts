import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** Gives a file new content all at once, or not at all. It keeps its permissions. */
export function replaceFile(path: string, content: Uint8Array): void {
  accessSync(path, constants.W_OK);
  const { mode } = statSync(path);
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true, mode });
    chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
