import { itemAt, loadScript } from "../../../../../runtime/game/script.ts";
import type { Exit } from "../../../../report/exits.ts";
import {
  layOutPart,
  SCENES_PER_PART,
  type Label,
  type MapPart,
} from "../../../../report/map-layout.ts";
import { loadAdventure, placeAt, type JobContext } from "../jobs/project.ts";
import type { Place } from "../props.ts";
import { WORDS } from "../words.ts";
import { endingName, sceneName } from "./box-name.ts";

const MAX_PARTS = 16;

export interface MapLabel extends Label {
  name: string;
  /** The id of its scene, unless it is an ending. */
  scene: string | null;
  place: Place | null;
}

export interface StoryMap {
  parts: { title: string; part: MapPart<MapLabel> }[];
  scenesLeftOut: number;
}

/** A box has room for its longest mark, so that the map does not move when a proof comes in. */
const ROOM_FOR_MARKS = WORDS.map.deadParts(10);

export function mapJob(context: JobContext): StoryMap {
  const { adventure, spans, diagnostics } = loadAdventure(context);
  const script = loadScript(adventure);
  const unreachable = diagnostics.filter(({ code }) => code === "unreachable-scene");
  const labelOf = (exit: Exit): MapLabel => {
    if (typeof exit !== "number") {
      const { result, title } = exit;
      const detail = WORDS.map.endings[result];
      const place = placeAt(spans.get(exit));
      return { kind: result, title, detail, name: endingName(exit), scene: null, place };
    }
    const scene = itemAt(adventure.scenes, exit);
    const place = placeAt(spans.get(scene));
    const isDead = unreachable.some(
      ({ file, line }) => file === place?.file && line === place.line,
    );
    return {
      kind: isDead ? "unreached" : "scene",
      title: scene.title,
      detail: isDead ? WORDS.map.dead : WORDS.map.scene(exit + 1),
      name: sceneName(scene.id),
      scene: scene.id,
      place,
    };
  };
  const count = Math.min(adventure.scenes.length, MAX_PARTS * SCENES_PER_PART);
  const parts = Array.from({ length: Math.ceil(count / SCENES_PER_PART) }, (_, index) => {
    const first = index * SCENES_PER_PART;
    return {
      title: WORDS.map.name(first + 1, Math.min(count, first + SCENES_PER_PART)),
      part: layOutPart(script, first, labelOf, ROOM_FOR_MARKS.length),
    };
  });
  return { parts, scenesLeftOut: adventure.scenes.length - count };
}
