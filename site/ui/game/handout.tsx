import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { HandoutView } from "../../../runtime/views/handouts.ts";
import { PictureOf } from "../illustration.tsx";
import { MapDrawing } from "../map.tsx";
import { useRoot, useWords } from "../page-context.ts";
import { ProseBlock } from "../prose-block.tsx";

/** A handout or a map, inside an app. */
export function HandoutSheet({ handout }: { handout: HandoutView }): JSX.Element {
  const { title, prose, picture, map } = handout;
  const [id, root, { handouts }] = [useId(), useRoot(), useWords()];
  const names = map?.places.map(({ title, here }) => (here ? handouts.here(title) : title)) ?? [];
  return (
    <div class={`handout ${picture ? "" : "written"}`}>
      <p class="handout-title">{title}</p>
      {picture && map && (
        <MapDrawing {...{ id, picture, map, root }} label={[title, ...names].join(". ")} />
      )}
      {picture && !map && <PictureOf of={{ picture }} root={root} alt={title} />}
      <ProseBlock prose={prose} />
    </div>
  );
}
