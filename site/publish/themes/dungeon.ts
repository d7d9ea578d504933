// A rule book from the cellar: blackletter on parchment, boxed text and iron corners.
import { inCorners, mirrored, repeated } from "./drawing.ts";
import { LABEL_CUTS, TEXT_CUTS, type Theme } from "./theme.ts";

export const DUNGEON: Theme = {
  typefaces: {
    display: {
      id: "grenze-gotisch",
      family: "Grenze Gotisch",
      cuts: ["600-normal"],
      size: 118,
      fallback: "Georgia, serif",
    },
    serif: {
      id: "vollkorn",
      family: "Vollkorn",
      cuts: TEXT_CUTS,
      size: 104,
      fallback: "Georgia, serif",
    },
    sans: {
      id: "cabin",
      family: "Cabin",
      cuts: LABEL_CUTS,
      size: 102,
      fallback: "system-ui, sans-serif",
    },
  },
  light: {
    paper: "#f0e4c6",
    raised: "#f8efd8",
    sunken: "#eadcba",
    ink: "#21170f",
    muted: "#574631",
    line: "#cbb78b",
    "line-strong": "#7a6540",
    accent: "#7f1610",
    "on-accent": "#fdf5e0",
    aloud: "#fffaea",
    "aloud-line": "#3a2a1a",
    note: "#dde5e6",
    "note-ink": "#1f4763",
  },
  dark: {
    paper: "#13110f",
    raised: "#201c18",
    sunken: "#0b0a09",
    ink: "#eadcc0",
    muted: "#b5a488",
    line: "#40372c",
    "line-strong": "#8a785d",
    accent: "#f5a04e",
    "on-accent": "#1f1004",
    aloud: "#2e2214",
    "aloud-line": "#c08a45",
    note: "#172530",
    "note-ink": "#a3c8e0",
  },
  tokens: {
    "display-weight": "600",
    "display-scale": "1.15",
    "display-leading": "1.05",
    "display-colour": "var(--accent)",
    "label-spacing": "0.14em",
    "initial-float": "left",
    "initial-size": "2.9em",
    "initial-font": "var(--display)",
    "initial-colour": "var(--accent)",
    "initial-gap": "0.1em",
    "aloud-edge": "4px",
    "aloud-style": "double",
    "rule-width": "3px",
    radius: "0",
    round: "0.15rem",
  },
  ornament: ({ ink, accent, paper }) =>
    mirrored(
      240,
      `<path fill="${ink}" d="M4 12l12-3h66v6H16zM82 3l4 1v16l-4 1zM86 10.2h13v3.6H86z"/><circle cx="101" cy="12" r="3.2" fill="${ink}"/>
      <path stroke="${paper}" stroke-width=".8" d="M22 12h58"/>`,
    ) +
    `<path fill="${accent}" d="M120 0l10.4 6v12L120 24l-10.4-6V6z"/>
    <path fill="none" stroke="${paper}" stroke-width=".8" d="M120 5l6.5 11h-13zM120 0v5l10.4 1-3.9 10 3.9 2M120 5l-10.4 1 3.9 10-3.9 2m3.9-2 6.5 8 6.5-8"/>`,
  frame: (colours) =>
    `<g fill="none" stroke="${colours["aloud-line"]}"><path stroke-width="2" d="M1 1h46v46H1z"/><path stroke-width=".6" d="M4 4h40v40H4z"/></g>` +
    inCorners(
      `<path fill="${colours["aloud-line"]}" d="M0 0h16l-3 5.500Q6 6 5.5 13L0 16z"/><circle cx="4" cy="4" r="1.5" fill="${colours.raised}"/>`,
    ),
  cover({ shade, between }) {
    const stone = (lightness: number): string => shade(lightness, 0.12);
    const wall = repeated(12 * 8, (index) => {
      const row = Math.floor(index / 8);
      return `<rect x="${(index % 8) * 116 - (row % 2) * 58 - 6}" y="${row * 58 + 3}" width="110" height="52" rx="5" fill="${stone(between(23, 31) / 100)}"/>`;
    });
    const arch = repeated(
      11,
      (index) =>
        `<path transform="rotate(${index * 18 - 90} 400 350)" fill="${stone(between(44, 54) / 100)}" d="M376 184l-12-74h72l-12 74z"/>`,
    );
    const pillar = repeated(
      5,
      (index) =>
        `<rect x="${158 + (index % 2) * 12}" y="${392 + index * 62}" width="${76 - (index % 2) * 12}" height="57" fill="${stone(between(42, 50) / 100)}"/>`,
    );
    const depths = repeated(5, (index) => {
      const [radius, floor] = [166 - index * 27, 700 - index * 34];
      return `<path fill="${shade(0.26 + index * 0.1, 1.1)}" d="M${400 - radius} ${floor}V${350 + index * 16}a${radius} ${radius} 0 0 1 ${radius * 2} 0V${floor}z"/><path fill="${shade(0.18 + index * 0.08)}" d="M${400 - radius} ${floor}v-14h${radius * 2}v14z"/>`;
    });
    const torch = `<circle cx="85" cy="370" r="95" fill="#f5a04e" opacity=".1"/><circle cx="85" cy="370" r="60" fill="#f5a04e" opacity=".14"/>
      <path fill="#f08a2c" d="M85 300c8 30 30 44 28 72a28 28 0 0 1-56 0c0-14 8-20 10-34 12 8 16-12 18-38"/><path fill="#ffe7a8" d="M86 350c16 22 16 46-1 46s-14-24 1-46"/>
      <path fill="#0b0a09" d="M57 396h56l-16 28-7 92H80l-7-92z"/>`;
    return `<rect width="800" height="800" fill="${stone(0.15)}"/>${wall}
      <path fill="${stone(0.15)}" d="M154 700V350a246 246 0 0 1 492 0V700"/>${depths}${arch}${mirrored(800, pillar + torch)}
      <path fill="#ffe7a8" d="M366 550V430a34 34 0 0 1 68 0V550z"/>
      <path fill="${stone(0.2)}" d="M0 700H800V800H0"/><path fill="${shade(0.4)}" d="M234 700H566L680 800H120"/>
      <path fill="#0b0a09" d="M400 560c-18 0-24 20-20 36-20 14-24 70-34 112h30l-30 92h108l-30-92h30c-10-42-14-98-34-112 4-16-2-36-20-36M458 540h5V708h-5M425 615l36 8v10l-36 4"/>`;
  },
};
