import type { ThemeName } from "../../../../../ir/presentation.ts";
import type { SiteFiles } from "../../../../publish/files.ts";
import { fileName } from "../../../../publish/names.ts";
import { renderSite } from "../../../../publish/render.ts";
import { sourceOf, type Work } from "../../../../publish/source.ts";
import { zipSite } from "../../../../publish/zip.ts";
import { blobsOf, type BlobFiles } from "../blob-files.ts";
import { loadWork, type JobContext } from "../jobs/project.ts";
import { WORDS } from "../words.ts";
import { withTheme } from "./theme-line.ts";

async function siteOf(context: JobContext, work: Work, offline: boolean): Promise<SiteFiles> {
  let pages = 0;
  return renderSite({ ...sourceOf([work]), offline }, await context.built(), async () =>
    context.report({ text: WORDS.job.pages(++pages) }),
  );
}

export interface Zip {
  name: string;
  content: Uint8Array;
  files: number;
}

/** What `tableread build --out NAME.zip` writes. */
export async function zipJob(context: JobContext): Promise<Zip> {
  const work = loadWork(context);
  const files = await siteOf(context, work, true);
  const name = `${fileName((work.adventure ?? work.saga)?.id ?? "")}.zip`;
  return { name, content: zipSite(files), files: files.size };
}

export interface Preview {
  files: BlobFiles;
  /** The theme that it is shown in. A saga has none. */
  theme: ThemeName | null;
  /** The new text of the script that would give the adventure this theme, if it has another. */
  change: Map<string, string> | null;
}

/** The site in a theme, or else in its own. */
export async function previewJob(context: JobContext, wanted?: ThemeName): Promise<Preview> {
  const work = loadWork(context);
  const { adventure } = work;
  const own = adventure && (adventure.theme ?? "classic");
  const theme = own && (wanted ?? own);
  if (!adventure || !theme || theme === own)
    return { files: blobsOf(await siteOf(context, work, false)), theme, change: null };

  // The preview is of the changed script, so it is exactly what accepting the change gives.
  const { entry } = context;
  const text = withTheme(work.sources.get(entry) ?? "", theme);
  const read = (path: string): ReturnType<JobContext["host"]["read"]> =>
    path === entry ? text : context.host.read(path);
  const themed = loadWork({ ...context, host: { ...context.host, read } });
  const files = blobsOf(await siteOf(context, themed, false));
  return { files, theme, change: new Map([[entry, text]]) };
}
