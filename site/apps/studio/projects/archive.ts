import { gzipSync } from "fflate";
import { unpack } from "../../../../import/formats/archive.ts";
import { ImportError } from "../../../../import/refusal.ts";
import type { Content } from "../../../publish/files.ts";
import { WORDS } from "../words.ts";
import { contentOf, isForeign, isScript, isUsablePath } from "./files.ts";

const MAX_BYTES = 500_000_000;
const END_OF_DIRECTORY = 0x06054b50;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** fflate gives its CRC-32 only as the trailer of a gzip stream. */
function checksumOf(bytes: Uint8Array): number {
  const stream = gzipSync(bytes, { level: 0 });
  return viewOf(stream).getUint32(stream.length - 8, true);
}

/** The checksums in a zip's directory, which fflate does not look at. */
function statedChecksums(zip: Uint8Array): Set<number> {
  const view = viewOf(zip);
  let end = zip.length - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const checksums = new Set<number>();
  let at = view.getUint32(end + 16, true);
  for (let left = view.getUint16(end + 10, true); left > 0; left--) {
    checksums.add(view.getUint32(at + 16, true));
    at += [28, 30, 32].reduce((size, field) => size + view.getUint16(at + field, true), 46);
  }
  return checksums;
}

function intactFiles(zip: Uint8Array): [string, Uint8Array][] {
  try {
    const files = Object.entries(unpack(zip, { unpackedBytes: MAX_BYTES, xmlBytes: MAX_BYTES }));
    const stated = statedChecksums(zip);
    if (files.every(([, bytes]) => stated.has(checksumOf(bytes)))) return files;
  } catch (error) {
    if (error instanceof ImportError) throw new Error(error.message, { cause: error });
  }
  throw new Error(WORDS.damagedZip);
}

/** A project's files, and the name of the folder that held them all, if there was one. */
export function readZip(zip: Uint8Array): { files: Map<string, Content>; folder: string } {
  const all = intactFiles(zip).map(([path, bytes]) => [path.replaceAll("\\", "/"), bytes] as const);
  const kept = all.filter(([path]) => /(^|\/)\.\.\//.test(path) || !isForeign(path));
  const unusable = kept.find(([path]) => !isUsablePath(path));
  if (unusable) throw new Error(WORDS.unusablePath(unusable[0]));
  if (!kept.some(([path]) => isScript(path))) throw new Error(WORDS.noScript);
  const top = /^[^/]+\//.exec(kept[0]?.[0] ?? "")?.[0] ?? "";
  const folder = kept.every(([path]) => path.startsWith(top)) ? top : "";
  return {
    files: new Map(
      kept.map(([path, bytes]) => [path.slice(folder.length), contentOf(path, bytes)]),
    ),
    folder: folder.slice(0, -1),
  };
}
