import type { Palettes } from "./theme.ts";

/** The colours of site/ui/theme.css, against which an author's own accent is adjusted. */
export const CLASSIC: Palettes = {
  light: {
    paper: "#faf6ec",
    raised: "#fffdf7",
    sunken: "#f0e9d8",
    ink: "#26211a",
    muted: "#62584a",
    line: "#d6cab1",
    "line-strong": "#85785f",
    accent: "#8f2b1c",
    "on-accent": "#fffaf0",
    aloud: "#f4e8c9",
    "aloud-line": "#a4772a",
    note: "#e6edf0",
    "note-ink": "#28506a",
  },
  dark: {
    paper: "#1b1815",
    raised: "#26221d",
    sunken: "#131110",
    ink: "#ece4d4",
    muted: "#b3a792",
    line: "#453d32",
    "line-strong": "#8d816c",
    accent: "#f0a184",
    "on-accent": "#25130d",
    aloud: "#322a1b",
    "aloud-line": "#c79b4b",
    note: "#1e2a31",
    "note-ink": "#a5cbe2",
  },
};
