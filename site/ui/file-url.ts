/** A page that the studio shows has no folder, so the studio gives it an address for each file. */
export interface FileUrls {
  tablereadFiles?: ReadonlyMap<string, string>;
}

/** The address of a picture or a linked file. `root` is the relative URL of the adventure's folder. */
export function fileUrl(root: string, path: string): string {
  return (globalThis as FileUrls).tablereadFiles?.get(path) ?? root + path;
}
