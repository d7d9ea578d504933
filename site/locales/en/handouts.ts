/** Characters, handouts and maps, in the console and on the players' screen. */
export const handoutWords = {
  folder: "Handouts",
  says: (name: string): string => `${name} says`,
  here: (place: string): string => `${place}, where the party is`,
  shown: (title: string): string => `Handed over: ${title}`,
  revealed: (place: string): string => `Marked on the map: ${place}`,
  none: "The players have no handout yet.",
  putUp: "Put on the players’ screen",
  takeDown: "Take off the players’ screen",
  whole: "The whole map, for you alone",
  hiddenPlaces: "The players have yet to learn of a place with a hollow mark.",
  zoom: "Zoom",
};
