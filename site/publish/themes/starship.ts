// A ship's manual: wide capitals set to one side, a gauge under each heading and cut corners.
import { repeated } from "./drawing.ts";
import { LABEL_CUTS, TEXT_CUTS, type Theme } from "./theme.ts";

export const STARSHIP: Theme = {
  typefaces: {
    display: {
      id: "michroma",
      family: "Michroma",
      cuts: ["400-normal"],
      size: 92,
      fallback: "system-ui, sans-serif",
    },
    serif: {
      id: "exo-2",
      family: "Exo 2",
      cuts: TEXT_CUTS,
      size: 100,
      fallback: "system-ui, sans-serif",
    },
    sans: {
      id: "barlow",
      family: "Barlow",
      cuts: ["400-normal", "600-normal"],
      size: 103,
      fallback: "system-ui, sans-serif",
    },
    "note-font": {
      id: "ibm-plex-mono",
      family: "IBM Plex Mono",
      cuts: LABEL_CUTS,
      size: 90,
      fallback: "ui-monospace, monospace",
    },
  },
  light: {
    paper: "#edf2f5",
    raised: "#fbfdfe",
    sunken: "#e1e9ee",
    ink: "#0c1a26",
    muted: "#465866",
    line: "#bfcdd7",
    "line-strong": "#647a8a",
    accent: "#00626e",
    "on-accent": "#ffffff",
    aloud: "#fff2dd",
    "aloud-line": "#d9600a",
    note: "#dbe7fb",
    "note-ink": "#1b4488",
  },
  dark: {
    paper: "#060c16",
    raised: "#0e1927",
    sunken: "#03070d",
    ink: "#e2eef5",
    muted: "#9bb2c3",
    line: "#24384c",
    "line-strong": "#60809a",
    accent: "#55e0dc",
    "on-accent": "#03191b",
    aloud: "#281e10",
    "aloud-line": "#ffa63d",
    note: "#0e2142",
    "note-ink": "#a5c8ff",
  },
  tokens: {
    "display-case": "uppercase",
    "display-scale": "0.85",
    "display-leading": "1.25",
    "display-spacing": "0.06em",
    "heading-align": "start",
    "ornament-margin": "0",
    "label-spacing": "0.16em",
    "aloud-edge": "1px 1px 1px 8px",
    "aloud-radius": "0 0.9rem 0 0",
    "bullet-turn": "0deg",
    "rule-width": "1px",
    radius: "0.1rem",
    round: "0.2rem",
  },
  ornament: (colours) =>
    `<g fill="${colours["aloud-line"]}">${repeated(3, (index) => `<path d="M${index * 13} 17l7-10h8l-7 10z"/>`)}</g>
    <path fill="${colours.accent}" d="M39 17l7-10h50l6 8H228v2z${repeated(12, (index) => `M${112 + index * 10} 15v-${index % 4 === 3 ? 8 : 4}h1V15z`)}"/>
    <circle cx="233" cy="16" r="4" fill="none" stroke="${colours.accent}" stroke-width="1.6"/>`,
  frame: (colours) =>
    `<g fill="none"><path stroke="${colours["line-strong"]}" d="M.5.500H36L47.5 12V47.500H12L.5 36z"/>
    <path stroke="${colours.accent}" stroke-width="3" d="M1.5 14V1.500H14M46.5 34V46.500H34"/></g><path fill="${colours["aloud-line"]}" d="M40 0h8v8z"/>`,
  cover({ shade, between }) {
    const orange = "#ffa63d";
    const stars = repeated(
      130,
      () => `<circle cx="${between(0, 800)}" cy="${between(0, 800)}" r="${between(5, 20) / 10}"/>`,
    );
    const bands = repeated(
      9,
      (index) =>
        `<rect x="-280" y="${index * 58 - 250}" width="560" height="${between(10, 36)}" fill="${shade(between(52, 82) / 100)}"/>`,
    );
    const ring = (sweep: number): string =>
      `<g fill="none" stroke="#e2eef5"><path stroke-width="16" opacity=".85" d="M-400 0A400 84 0 0 ${sweep} 400 0"/><path stroke-width="4" d="M-450 0A450 106 0 0 ${sweep} 450 0"/></g>`;
    return `<rect width="800" height="800" fill="#060c16"/><g fill="#e2eef5">${stars}</g>
      <g transform="translate(500 520) rotate(${-between(14, 26)})">
      <g fill="none" stroke="${shade(0.4)}"><circle r="380"/><circle r="500" stroke-dasharray="2 12" stroke-width="8"/></g>${ring(1)}
      <clipPath id="planet"><circle r="250"/></clipPath>
      <g clip-path="url(#planet)"><circle r="250" fill="${shade(0.66)}"/>${bands}<circle cx="-90" cy="-70" r="380" fill="none" stroke="#060c16" stroke-width="220" opacity=".6"/></g>${ring(0)}</g>
      <circle cx="690" cy="130" r="30" fill="${orange}"/>
      <g transform="translate(290 170) rotate(-24)"><path fill="${orange}" d="M-62-9L-380 0-62 9z"/>
      <path fill="#e2eef5" d="M96 0L20-17h-40l-34-34h-20l14 38v26l-14 38h20l34-34h40z"/><path fill="${shade(0.4)}" d="M62 0L28-8V8zM-50-2H8v4h-58z"/></g>`;
  },
};
