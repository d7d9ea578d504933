import { extname } from "node:path";
import { nodesOf } from "../book/nodes.ts";
import { assetPath } from "./folder.ts";
import { type Content, hash } from "./names.ts";

const isImage = (value: unknown): value is { kind: "image"; path: string } =>
  typeof value === "object" && value !== null && "kind" in value && value.kind === "image";

/**
 * A copy of some IR whose images have the paths under which they are published, and those images
 * as assets. They are named by their content alone: an author's file name may give a secret away.
 */
export function withPublishedImages<IR>(
  ir: IR,
  images: ReadonlyMap<string, Uint8Array>,
): { ir: IR; assets: Map<string, Content> } {
  const assets = new Map<string, Content>();
  const paths = new Map<string, string>();
  for (const [path, content] of images) {
    const name = `image-${hash(content)}${extname(path)
      .toLowerCase()
      .replace(/[^.\w]/g, "")}`;
    assets.set(name, content);
    paths.set(path, assetPath(name, content));
  }
  const text = JSON.stringify(ir, (_, value: unknown) =>
    isImage(value) ? { ...value, path: paths.get(value.path) ?? value.path } : value,
  );
  return { ir: JSON.parse(text) as IR, assets };
}

/** Those of the assets that a part of the published IR shows. */
export function imagesIn(part: unknown, assets: Map<string, Content>): Map<string, Content> {
  const shown = new Set(
    nodesOf(part)
      .filter(isImage)
      .map((image) => image.path),
  );
  return new Map([...assets].filter(([name, content]) => shown.has(assetPath(name, content))));
}
