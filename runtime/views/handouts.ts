// What has been shown is no part of a game's state. It is read from the log, so undo takes it back.
import { findPlace, type Handout, type Place } from "../../ir/handout.ts";
import type { Picture } from "../../ir/illustration.ts";
import type { Prose } from "../../ir/prose.ts";
import type { GameEvent } from "../game/events.ts";
import type { Script } from "../game/script.ts";

export interface PlaceView extends Omit<Place, "id"> {
  /** Whether the party is there. */
  here: boolean;
  /** Only the narrator's map has such places. */
  hidden: boolean;
}

export interface HandoutView {
  id: string;
  title: string;
  prose: Prose;
  picture: Picture | null;
  map: { fog: boolean; places: PlaceView[] } | null;
}

/** With `whole`, a map has no fog, and has the places that are not revealed too. */
export function handoutView(
  handout: Handout,
  prose: Prose,
  log: readonly GameEvent[],
  whole = false,
): HandoutView {
  const { id, title, picture = null } = handout;
  if (handout.kind !== "map") return { id, title, prose, picture, map: null };
  const revealed = log.filter((event) => event.kind === "revealed");
  const here = revealed.findLast((event) => event.here)?.place;
  const places = handout.places.flatMap(({ id, title, x, y }) => {
    const hidden = !revealed.some(({ place }) => place === id);
    return hidden && !whole ? [] : { title, x, y, here: id === here, hidden };
  });
  return { id, title, prose, picture, map: { fog: handout.fog && !whole, places } };
}

/** The handouts and maps that the players have, in the order in which they got them. */
export function folderOf({ handouts }: Script, log: readonly GameEvent[]): HandoutView[] {
  const texts = new Map<string, Prose>();
  for (const event of log) if (event.kind === "shown") texts.set(event.handout, event.prose);
  return [...texts].flatMap(([id, prose]) => {
    const handout = handouts.get(id);
    return handout ? handoutView(handout, prose, log) : [];
  });
}

/** The events that take time at the table, in which the players can look at a handout. */
const TAKE_TIME: readonly GameEvent["kind"][] = ["text", "chose", "rolled"];

/**
 * The handout that was put before the players last. A new scene or a combat closes it, but not
 * before they have had time to see it.
 */
export function latestHandout(
  { adventure }: Script,
  log: readonly GameEvent[],
  folder: readonly HandoutView[],
): string | null {
  const start = Math.min(
    log.findLastIndex(({ kind }) => kind === "scene" || kind === "combat"),
    log.findLastIndex(({ kind }) => TAKE_TIME.includes(kind)),
  );
  const named = log.slice(start + 1).map((event) => {
    if (event.kind === "shown") return event.handout;
    return event.kind === "revealed" && !event.here
      ? findPlace(adventure.handouts, event.place)?.map.id
      : undefined;
  });
  return named.findLast((id) => folder.some((one) => one.id === id)) ?? null;
}
