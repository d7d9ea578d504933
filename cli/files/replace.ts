import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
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

/** Writes a file that may be new, in a folder that may be new. */
export function putFile(path: string, content: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  if (existsSync(path)) replaceFile(path, content);
  else writeFileSync(path, content);
}

/** Removes what `replaceFile` left in a folder when the program was killed outright. */
export function removeDrafts(folder: string): void {
  for (const name of readdirSync(folder))
    if (/^\.[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.draft$/.test(name)) rmSync(join(folder, name));
}
