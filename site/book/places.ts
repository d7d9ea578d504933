import { fileName } from "../publish/names.ts";

export type PlaceKind = "scene" | "interlude" | "opponent" | "companion" | "card";

/** A place's name: the page of a scene or an interlude, and the anchor of anything. */
export const placeName = (kind: PlaceKind, id: string): string => `${kind}-${fileName(id)}`;

/** Where a place is, from any page of the book. */
export function placeUrl(kind: PlaceKind, id: string): string {
  const name = placeName(kind, id);
  if (kind === "scene" || kind === "interlude") return `${name}.html`;
  return `${kind === "card" ? "cards" : "opponents"}.html#${name}`;
}
