// Where the author was in each project, for as long as the tab lives. It is lost if storage is refused.
import { attempt } from "es-toolkit";
import type { Place } from "./editor.ts";

const keyOf = (project: string): string => `tableread:place:${project}`;

export function keepPlace(project: string, place: Place): void {
  attempt(() => sessionStorage.setItem(keyOf(project), JSON.stringify(place)));
}

export function lastPlace(project: string): Place | null {
  return attempt(() => JSON.parse(sessionStorage.getItem(keyOf(project)) ?? "null") as Place)[1];
}
