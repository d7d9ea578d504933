// A picture book: soft letters, round corners, a sprig under each heading and a large initial.
import { inCorners, mirrored, repeated } from "./drawing.ts";
import { LABEL_CUTS, TEXT_CUTS, type Theme } from "./theme.ts";

const leaf = (x: number, y: number, turn: number, size = 1): string =>
  `<path transform="translate(${x} ${y}) rotate(${turn}) scale(${size})" d="M0 0Q6-6 14 0Q6 6 0 0"/>`;

const tree = (x: number, y: number, size: number, crown: string, trunk: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size})"><path fill="${crown}" d="M0-150C45-110 62-25 0-25S-45-110 0-150"/><path stroke="${trunk}" stroke-width="5" stroke-linecap="round" d="M0 5V-95M0-45l18-20M0-62l-15-17"/></g>`;

export const STORYBOOK: Theme = {
  typefaces: {
    display: {
      id: "young-serif",
      family: "Young Serif",
      cuts: ["400-normal"],
      size: 100,
      fallback: "Georgia, serif",
    },
    serif: {
      id: "alegreya",
      family: "Alegreya",
      cuts: TEXT_CUTS,
      size: 110,
      fallback: "Georgia, serif",
    },
    sans: {
      id: "nunito",
      family: "Nunito",
      cuts: LABEL_CUTS,
      size: 100,
      fallback: "system-ui, sans-serif",
    },
  },
  light: {
    paper: "#fffaf2",
    raised: "#ffffff",
    sunken: "#f6eddf",
    ink: "#33262b",
    muted: "#66555a",
    line: "#ead9c3",
    "line-strong": "#92796c",
    accent: "#17665a",
    "on-accent": "#fffdf8",
    aloud: "#ffecd0",
    "aloud-line": "#cf5f3a",
    note: "#e7f0fb",
    "note-ink": "#24507f",
  },
  dark: {
    paper: "#1c1a2e",
    raised: "#272440",
    sunken: "#151324",
    ink: "#f5ebdc",
    muted: "#bfb4c6",
    line: "#433e63",
    "line-strong": "#8d86ad",
    accent: "#8fdcc2",
    "on-accent": "#10241f",
    aloud: "#3c2c35",
    "aloud-line": "#f2a274",
    note: "#1b2c4a",
    "note-ink": "#aed0f7",
  },
  tokens: {
    "display-scale": "1.05",
    "display-colour": "var(--accent)",
    "initial-float": "left",
    "initial-size": "2.9em",
    "initial-font": "var(--display)",
    "initial-colour": "var(--accent)",
    "initial-gap": "0.1em",
    "aloud-edge": "0 0 4px",
    "aloud-radius": "1rem",
    "bullet-radius": "50%",
    "rule-style": "dotted",
    radius: "0.75rem",
    round: "0.9rem",
  },
  ornament: (colours) =>
    mirrored(
      240,
      `<path fill="none" stroke="${colours.accent}" stroke-width="1.3" stroke-linecap="round" d="M108 12C90 20 78 4 58 11S34 18 26 12c-5-5 3-10 6-5"/>
      <g fill="${colours.accent}">${leaf(98, 14, -125)}${leaf(84, 12, 140)}${leaf(68, 9, -150, 0.9)}${leaf(55, 12, 125, 0.8)}</g>
      <circle cx="43" cy="8" r="2.2" fill="${colours["aloud-line"]}"/>`,
    ) +
    repeated(
      5,
      (index) =>
        `<circle cx="120" cy="6" r="3.6" fill="${colours["aloud-line"]}" transform="rotate(${index * 72} 120 12)"/>`,
    ),
  frame: (colours) =>
    `<rect x="1" y="1" width="46" height="46" rx="11" fill="none" stroke="${colours.accent}" stroke-width="1.5"/>` +
    inCorners(
      `<g fill="${colours.accent}">${leaf(8.5, 5.5, -8, 0.5)}${leaf(5.5, 8.5, 98, 0.5)}</g><circle cx="6.6" cy="6.6" r="1.8" fill="${colours["aloud-line"]}"/>`,
    ),
  cover({ shade, between }) {
    const [cream, coral] = ["#fff1cf", "#ee8a5c"];
    const stars = repeated(
      46,
      () => `<circle cx="${between(15, 785)}" cy="${between(15, 430)}" r="${between(1, 3)}"/>`,
    );
    const far = repeated(4, (index) =>
      tree(60 + index * 62 + between(0, 20), 575, between(45, 65) / 100, shade(0.62), shade(0.45)),
    );
    const flowers = repeated(
      26,
      () => `<circle cx="${between(470, 790)}" cy="${between(730, 790)}" r="${between(2, 5)}"/>`,
    );
    return `<rect width="800" height="800" fill="${shade(0.36)}"/><g fill="${cream}">${stars}</g>
      <circle cx="500" cy="330" r="235" fill="${shade(0.42)}"/><circle cx="500" cy="330" r="190" fill="${cream}"/>
      <path fill="${shade(0.72, 0.8)}" d="M0 560Q140 500 300 560T800 500V800H0"/>${far}
      <path fill="${shade(0.3)}" d="M420 520V390h45V300h70v110h50v110"/>
      <path fill="${coral}" d="M453 302l47-105 47 105zM410 392l32-66 33 66zM526 412l34-68 35 68zM500 200v-40l38 12-35 12v16"/>
      <path fill="${cream}" d="M490 355v-22a10 10 0 0 1 20 0v22zM435 435v-14a7 7 0 0 1 14 0v14zM553 450v-14a7 7 0 0 1 14 0v14z"/>
      <path fill="${shade(0.58)}" d="M0 700Q250 620 380 520Q500 460 620 520T800 590V800H0"/>
      <path fill="${cream}" d="M484 495v-30a16 16 0 0 1 32 0v30C520 560 400 560 440 610S560 720 400 800H190C420 720 420 680 390 630S490 540 484 495"/>
      <path fill="${shade(0.42)}" d="M0 660Q130 650 240 800H0M800 670Q560 660 440 800H800"/>
      ${tree(80, 730, 1.7, coral, shade(0.25))}${tree(715, 715, 1.45, shade(0.8, 0.8), shade(0.25))}${tree(630, 725, 0.9, coral, shade(0.25))}
      <g fill="${cream}">${flowers}</g>`;
  },
};
