import { isOfType } from "./blob-files.ts";

/** Gives files in memory addresses. A published path holds a hash, so it never needs a second. */
export class FileAddresses {
  readonly urls = new Map<string, string>();

  /** A style sheet names its fonts and pictures from `assets/`, so those get their addresses first. */
  async add(files: ReadonlyMap<string, Blob>): Promise<void> {
    const sheets: [string, Blob][] = [];
    for (const [path, blob] of files) {
      if (this.urls.has(path) || isOfType(blob, "text/html")) continue;
      if (isOfType(blob, "text/css")) sheets.push([path, blob]);
      else this.urls.set(path, URL.createObjectURL(blob));
    }
    for (const [path, blob] of sheets) {
      const folder = path.slice(0, path.lastIndexOf("assets/"));
      const text = (await blob.text()).replace(
        /url\(\.\.\/([^)]*)\)/g,
        (whole, file: string) => `url(${this.urls.get(folder + file) ?? whole.slice(4, -1)})`,
      );
      this.urls.set(path, URL.createObjectURL(new Blob([text], { type: blob.type })));
    }
  }

  revoke(): void {
    for (const url of this.urls.values()) URL.revokeObjectURL(url);
    this.urls.clear();
  }
}
