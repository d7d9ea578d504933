import site from "virtual:tableread/site";
import type { Volume } from "./publish/volume.ts";

interface Route<Props> {
  params: Record<string, string | undefined>;
  props: Props;
}

/** The static paths of a page that every adventure has once. */
export function volumeRoutes(): Route<Volume>[] {
  return site.volumes.map((volume) => ({
    params: { folder: volume.folder.path || undefined },
    props: volume,
  }));
}
