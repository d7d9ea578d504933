import * as z from "zod/mini";
import { picture } from "./illustration.ts";
import { prose } from "./prose.ts";
import { id } from "./terms.ts";

/** `x` and `y` are per cent of the map's width and height, from its top left corner. */
const place = z.object({ id, title: z.string(), x: z.number(), y: z.number() });
export type Place = z.infer<typeof place>;

const described = { id, title: z.string(), prose, notes: prose };

/** What `show` gives to the players. */
export const handout = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("handout"), ...described, picture: z.optional(picture) }),
  z.object({
    kind: z.literal("map"),
    ...described,
    picture,
    fog: z.boolean(),
    places: z.array(place),
  }),
]);
export type Handout = z.infer<typeof handout>;
export type MapHandout = Extract<Handout, { kind: "map" }>;

export function mapsIn(handouts: readonly Handout[] = []): MapHandout[] {
  return handouts.filter((one) => one.kind === "map");
}

export function findPlace(
  handouts: readonly Handout[] | undefined,
  id: string,
): { map: MapHandout; place: Place } | undefined {
  return mapsIn(handouts)
    .flatMap((map) => map.places.map((place) => ({ map, place })))
    .find(({ place }) => place.id === id);
}
