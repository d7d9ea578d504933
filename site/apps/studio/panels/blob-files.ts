// A site's files in memory, and the addresses by which a frame reaches them.
import { lookup } from "mrmime";
import type { SiteFiles } from "../../../publish/files.ts";

export type BlobFiles = Map<string, Blob>;

export function blobsOf(files: SiteFiles): BlobFiles {
  return new Map(
    [...files].map(([path, content]) => {
      const type = lookup(path) ?? "application/octet-stream";
      const encoding = type.startsWith("text/") ? ";charset=utf-8" : "";
      return [path, new Blob([content as BlobPart], { type: type + encoding })];
    }),
  );
}
