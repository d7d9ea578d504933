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

  cast: "Personen",
  character: "Person",
  handout: "Handout",
  map: "Landkarte",
  handOver: "Gib den Spielern:",
  reveal: (place) => `Trage ${place} bei den Spielern ein auf:`,
  at: (place) => `Die Gruppe ist hier: ${place}. Trage das bei den Spielern ein auf:`,
  fog: "Decke das Blatt der Spieler mit Zetteln ab, und decke jeden Ort auf, sobald er eingetragen wird.",
  version: (condition) =>
    `Erzähler: Nimm dieses Blatt, wenn gilt: ${condition}. Schneide diesen Streifen ab.`,
};
