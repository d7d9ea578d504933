import type { Compilation } from "../../compiler/compilation.ts";
import { resolvePath } from "../../compiler/paths.ts";
import type { SiteSource } from "./render.ts";

/** An adventure or a saga that has no errors. */
export interface Work extends Compilation {
  /** The path of its main file. */
  entry: string;
  /** Reads a picture or a linked file, by a path like `entry`. It throws if it cannot. */
  readImage(path: string): Uint8Array;
}

export function imagesOf({
  entry,
  images,
  readImage,
}: Pick<Work, "entry" | "images" | "readImage">): Map<string, Uint8Array> {
  return new Map(images.map((image) => [image, readImage(resolvePath(entry, image))]));
}

/** The IR and the images of some works. */
export function sourceOf(works: readonly Work[]): SiteSource {
  return {
    adventures: works.flatMap((work) =>
      work.adventure ? { adventure: work.adventure, images: imagesOf(work) } : [],
    ),
    sagas: works.flatMap((work) => {
      if (!work.saga) return [];
      const battleImages = new Map(
        [...(work.compiledSaga?.battles ?? [])].map(([file, { images }]) => [
          file,
          imagesOf({ ...work, entry: resolvePath(work.entry, file), images }),
        ]),
      );
      return { saga: work.saga, images: imagesOf(work), battleImages };
    }),
  };
}
