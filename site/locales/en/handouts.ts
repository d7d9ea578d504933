/** Characters, handouts and maps, in the console, on the players' screen and in the book. */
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

  cast: "Cast",
  character: "Character",
  handout: "Handout",
  map: "Map",
  handOver: "Give the players",
  reveal: (place: string): string => `Mark ${place} on the players’ copy of`,
  at: (place: string): string => `The party is at ${place}. Mark it on the players’ copy of`,
  fog: "Cover the players’ copy with scraps of paper, and uncover each place as it is marked.",
  version: (condition: string): string =>
    `Narrator: use this one if ${condition}. Cut off this strip.`,
};
