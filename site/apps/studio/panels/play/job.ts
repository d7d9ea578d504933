import { publishedAdventure } from "../../../../publish/adventure.ts";
import { builtText } from "../../../../publish/files.ts";
import { assetPath } from "../../../../publish/names.ts";
import { imagesOf } from "../../../../publish/source.ts";
import { lookOf } from "../../../../publish/themes/look.ts";
import { blobsOf, type BlobFiles } from "../blob-files.ts";
import { loadAdventure, type JobContext } from "../jobs/project.ts";
import { FRAME_FILES } from "./open-frame.ts";

/** What a site's play.html is made of. */
export interface GameParts {
  /** The published IR as JSON, which costs the page nothing until it is read. */
  json: string;
  files: BlobFiles;
  /** The paths of the theme's style sheet and the author's. */
  sheets: string[];
}

/** Saves name their adventure. This id is fixed, so that a game survives an edit of the real one. */
const DRAFT_ID = "draft";

export async function gameJob(context: JobContext): Promise<GameParts> {
  const work = loadAdventure(context);
  const built = await context.built();
  const source = { adventure: work.adventure, images: imagesOf(work) };
  const { ir, images } = publishedAdventure(source, built);
  const look = lookOf(ir, images, built);
  const sheets = new Map(
    Object.entries(look.assets)
      .filter(([name]) => name.endsWith(".css"))
      .map(([name, text]) => [assetPath(name, text), text]),
  );
  const frameFiles = FRAME_FILES.map((name) => [name, builtText(built, name)] as const);
  return {
    json: JSON.stringify({ ...ir, id: DRAFT_ID }),
    files: blobsOf(new Map([...images, ...look.files, ...sheets, ...frameFiles])),
    sheets: [...sheets.keys()],
  };
}
