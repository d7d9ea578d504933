import { nodesOf } from "../book/nodes.ts";
import type { SiteFiles } from "./files.ts";
import { assetPath, hash } from "./names.ts";
import { withoutScripts } from "./svg.ts";

/** An author's images and linked files, by the paths that the IR gives them. */
export type SourceImages = ReadonlyMap<string, Uint8Array>;

/** A picture, or a link to a file. */
const isImage = (value: unknown): value is { kind: "image" | "link"; path: string } =>
  typeof value === "object" &&
  value !== null &&
  "path" in value &&
  "kind" in value &&
  (value.kind === "image" || value.kind === "link");

/**
 * A copy of some IR whose images have the paths under which they are published, and the images by
 * those paths. They are named by their content alone: an author's file name may give a secret away.
 */
export function withPublishedImages<IR>(
  ir: IR,
  sources: SourceImages,
): { ir: IR; images: SiteFiles } {
  const images: SiteFiles = new Map();
  const paths = new Map<string, string>();
  for (const [source, file] of sources) {
    const extension = /\.\w+$/.exec(source)?.[0].toLowerCase() ?? "";
    const content = extension === ".svg" ? withoutScripts(file) : file;
    const path = assetPath(`image-${hash(content)}${extension}`, content);
    images.set(path, content);
    paths.set(source, path);
  }
  const text = JSON.stringify(ir, (_, value: unknown) =>
    isImage(value) ? { ...value, path: paths.get(value.path) ?? value.path } : value,
  );
  return { ir: JSON.parse(text) as IR, images };
}

/** Those of the published images that a part of the published IR shows. */
export function imagesIn(part: unknown, images: SiteFiles): SiteFiles {
  const shown = new Set(
    nodesOf(part)
      .filter(isImage)
      .map((image) => image.path),
  );
  return new Map([...images].filter(([path]) => shown.has(path)));
}
