import { Unzip, UnzipInflate, type Unzipped, unzipSync } from "fflate";
import { BOOK_LIMITS } from "../limits.ts";
import { ImportError, pastLimit } from "../refusal.ts";

/** So much unpacks to 16 MB at most. */
const CHUNK_BYTES = 16_384;

type SizeLimits = Record<"unpackedBytes" | "xmlBytes", number>;

/** Counts what is unpacked, and throws past a limit. */
function sizeCounter({
  unpackedBytes,
  xmlBytes,
}: SizeLimits): (name: string, bytes: number) => void {
  let [all, xml] = [0, 0];
  return (name, bytes) => {
    all += bytes;
    if (!/(^|\/)(media|embeddings|fonts)\//.test(name)) xml += bytes;
    if (all > unpackedBytes) throw pastLimit(unpackedBytes, "bytes", "unpacks to");
    if (xml > xmlBytes) throw pastLimit(xmlBytes, "bytes of text and formatting", "unpacks to");
  };
}

/** An archive may understate its sizes, so it is first unpacked bit by bit, keeping nothing. */
function checkTrueSize(bytes: Uint8Array, limits: SizeLimits): void {
  const count = sizeCounter(limits);
  const stream = new Unzip((file) => {
    file.ondata = (error, data) => {
      if (error instanceof ImportError) throw error;
      if (!error) count(file.name, data.length);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    stream.push(bytes.subarray(at, at + CHUNK_BYTES));
}

/** The files of a zip archive. They stay in memory, so their names lead nowhere. */
export function unpack(bytes: Uint8Array, limits: SizeLimits = BOOK_LIMITS): Unzipped {
  checkTrueSize(bytes, limits);
  const count = sizeCounter(limits);
  let files = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (++files > BOOK_LIMITS.archiveFiles) throw pastLimit(BOOK_LIMITS.archiveFiles, "files");
      count(name, Math.max(size, originalSize));
      return !name.endsWith("/");
    },
  });
}
