// A thriller of the 1930s: cinema lettering, black bars, stepped corners and typed notes.
import { inCorners, mirrored, repeated } from "./drawing.ts";
import { LABEL_CUTS, TEXT_CUTS, type Theme } from "./theme.ts";

export const NOIR: Theme = {
  typefaces: {
    display: {
      id: "limelight",
      family: "Limelight",
      cuts: ["400-normal"],
      size: 100,
      fallback: "Georgia, serif",
    },
    serif: {
      id: "newsreader",
      family: "Newsreader",
      cuts: TEXT_CUTS,
      size: 112,
      fallback: "Georgia, serif",
    },
    sans: {
      id: "jost",
      family: "Jost",
      cuts: ["400-normal", "600-normal"],
      size: 105,
      fallback: "system-ui, sans-serif",
    },
    "note-font": {
      id: "courier-prime",
      family: "Courier Prime",
      cuts: LABEL_CUTS,
      size: 96,
      fallback: "Courier, monospace",
    },
  },
  light: {
    paper: "#eeedea",
    raised: "#f9f9f7",
    sunken: "#e4e3df",
    ink: "#111112",
    muted: "#4f4f52",
    line: "#c6c5c1",
    "line-strong": "#707073",
    accent: "#a3111c",
    "on-accent": "#ffffff",
    aloud: "#ffffff",
    "aloud-line": "#111112",
    note: "#dde5f1",
    "note-ink": "#1f3f77",
  },
  dark: {
    paper: "#0b0b0c",
    raised: "#171719",
    sunken: "#000000",
    ink: "#f0eee8",
    muted: "#aeaca6",
    line: "#38383b",
    "line-strong": "#7f7e7b",
    accent: "#e6c56e",
    "on-accent": "#15120a",
    aloud: "#26241f",
    "aloud-line": "#e6c56e",
    note: "#131d2e",
    "note-ink": "#a9c4ee",
  },
  tokens: {
    "display-case": "uppercase",
    "display-scale": "0.92",
    "display-spacing": "0.04em",
    "label-spacing": "0.2em",
    "aloud-edge": "4px 0 1px",
    "bullet-turn": "0deg",
    "rule-width": "1px",
    radius: "0",
    round: "0",
  },
  ornament: ({ ink, accent }) =>
    mirrored(240, `<path fill="${ink}" d="M0 22h94v2H0zM30 17.500h64v1.200H30zM60 13h34v1H60z"/>`) +
    repeated(
      7,
      (index) =>
        `<path fill="${accent}" transform="rotate(${index * 26 - 78} 120 23.5)" d="M120 20l-3.6-17L120 0l3.6 3z"/>`,
    ),
  frame: ({ ink, accent }) =>
    inCorners(
      `<g fill="none" stroke="${ink}"><path stroke-width="1.6" d="M24 .8H8V8H.8V24"/><path stroke-width=".6" d="M24 4H12V12H4V24"/></g><path fill="${accent}" d="M0 0h5v5H0z"/>`,
    ),
  cover({ shade, between }) {
    const tower = (x: number, top: number, width: number, fill: string): string =>
      `<path fill="${fill}" d="M${x} 800V${top + 44}h10v-24h12v-20h${width - 44}v20h12v24h10V800z"/>`;
    const far = repeated(11, (index) => tower(index * 76 - 20, between(370, 500), 70, "#34343a"));
    const near = repeated(7, (index) => {
      const [x, top] = [index * 118 - 12, index === 3 ? 250 : between(470, 590)];
      const windows = repeated(64, (each) =>
        between(0, 3) > 0
          ? ""
          : `M${x + 20 + (each % 4) * 21} ${top + 62 + Math.floor(each / 4) * 30}h9v16h-9z`,
      );
      return `${tower(x, top, 112, "#0b0b0c")}<path fill="#f3dc9a" d="${windows}"/>`;
    });
    const rain = repeated(70, () => `M${between(0, 860)} ${between(-20, 700)}l-14 42`);
    return `<rect width="800" height="800" fill="#19191c"/><circle cx="400" cy="330" r="250" fill="${shade(0.52, 1.1)}"/>
      ${mirrored(800, '<path fill="#fff" opacity=".13" d="M290 800L20 0h150zM150 800L560 0h70z"/>')}${far}
      <path fill="#0b0b0c" d="M372 252v-34h12v-30h9l5-90 5 90h9v30h12v34z"/>${near}
      <path stroke="#fff" opacity=".22" stroke-width="1.5" d="${rain}"/>
      <path fill="none" stroke="#f3dc9a" stroke-width="3" d="M50 22H750V50h28V750H750v28H50V750H22V50H50z"/>`;
  },
};
