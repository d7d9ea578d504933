// A site's files in memory, and the addresses by which a frame reaches them.
import { lookup } from "mrmime";
import type { SiteFiles } from "../../../publish/files.ts";

export type BlobFiles = Map<string, Blob>;

/**
 * A frame has the studio's rights, and a project may come from a stranger. So a file of the author's
 * that is neither a picture nor a font is only a download.
 */
function typeOf(path: string): string {
  const type = lookup(path);
  const isAuthors = /(^|\/)assets\/image-/.test(path);
  return type && (!isAuthors || /^(image|font)\//.test(type)) ? type : "application/octet-stream";
}

export const isOfType = (file: Blob | undefined, type: string): boolean =>
  file?.type.split(";")[0] === type;

export function blobsOf(files: SiteFiles): BlobFiles {
  return new Map(
    [...files].map(([path, content]) => {
      const type = typeOf(path);
      const encoding = type.startsWith("text/") ? ";charset=utf-8" : "";
      return [path, new Blob([content as BlobPart], { type: type + encoding })];
    }),
  );
}
