import { resolve } from "node:path";
import { decode } from "../../compiler/decode.ts";
import { beside } from "../../compiler/paths.ts";
import { quoted } from "../../analysis/playtest/wording.ts";
import { type FileHost, fileHost } from "../files/host.ts";
import { wayBetween } from "../files/place.ts";

export const MARK = "// Written by `tableread prove`, which replaces this file each time.";

function textOf(content: ReturnType<FileHost["read"]>): string | null {
  return typeof content !== "string" && "failure" in content ? null : decode(content).text;
}

/** A file that `prove` wrote stands for the adventure that it names, with its playtests added. */
export function openEntry(path: string): { entry: string; host: FileHost } {
  const own = fileHost(path);
  const text = textOf(own.read(path));
  const named = text?.startsWith(MARK) ? /^use .(.*).$/m.exec(text)?.[1] : undefined;
  const entry = beside(path, named ?? "");
  // It may name only what any script in its place could use.
  if (text === null || named === undefined || textOf(own.read(entry)) === null)
    return { entry: path, host: own };
  const host = fileHost(entry);
  const read: FileHost["read"] = (file) => {
    if (resolve(file) === resolve(path)) return text;
    const content = host.read(file);
    const main = file === entry ? textOf(content) : null;
    return main === null ? content : `${main}\nuse ${quoted(wayBetween(entry, path))}\n`;
  };
  return { entry, host: { ...host, read } };
}
