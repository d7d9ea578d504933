import type { Language } from "../index.ts";

export const handoutWords: Language["handouts"] = {
  folder: "Handouts",
  says: (name) => `${name} sagt`,
  here: (place) => `${place}, hier ist die Gruppe`,
  shown: (title) => `Überreicht: ${title}`,
  revealed: (place) => `Auf der Landkarte eingetragen: ${place}`,
  none: "Die Spieler haben noch kein Handout.",
  putUp: "Den Spielern zeigen",
  takeDown: "Nicht mehr zeigen",
  whole: "Die ganze Landkarte, nur für dich",
  hiddenPlaces: "Orte mit hohler Marke kennen die Spieler noch nicht.",
  zoom: "Vergrößerung",
};
