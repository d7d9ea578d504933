import site from "virtual:tableread/site";
import type { Folder } from "./publish/folder.ts";
import type { SagaVolume } from "./publish/saga.ts";
import type { Volume } from "./publish/volume.ts";

interface Route<Props> {
  params: Record<string, string | undefined>;
  props: Props;
}

function routes<Props extends { folder: Folder }>(volumes: Props[]): Route<Props>[] {
  return volumes.map((volume) => ({
    params: { folder: volume.folder.path || undefined },
    props: volume,
  }));
}

/** The static paths of a page that every adventure has once. */
export const volumeRoutes = (): Route<Volume>[] => routes(site.volumes);

export const sagaRoutes = (): Route<SagaVolume>[] => routes(site.sagas);
