import type { ManualEntry } from "../../../publish/manual.ts";
import { ancestry } from "./blocks.ts";

/** The page to prefer for the lines under a word. The nearest such word counts. */
const PAGES: Partial<Record<string, string>> = {
  adventure: "declarations",
  scene: "flow",
  interlude: "flow",
  challenge: "challenges",
  choice: "choices",
  combat: "combats",
  playtest: "playtests",
  opponent: "opponents",
  hero: "heroes",
  companion: "heroes",
  ability: "cards",
  item: "cards",
  condition: "cards",
  rules: "rules",
};

/** The lines whose entry's heading does not name them. */
const UNNAMED: [line: RegExp, page: string, id: string][] = [
  [/^\/\//, "lines", "comments"],
  [/^[>!].*!\[/, "text", "pictures"],
  [/^>/, "text", "reading-aloud"],
  [/^!/, "text", "notes"],
  [/^(strong|weak|miss|critical|fumble)$/, "other-dice", "named-results"],
  [/^[^"]* (gains?|loses?) [^"]*\b(stamina|fate|gold|xp)\b/, "gains", "stamina-fate-gold-and-xp"],
  [/^[^"]* (gains?|loses?) (?!next action)/, "gains", "gaining-and-losing-a-card"],
];

/** How well a heading's term fits a line. One that starts the line is best, and then the longest. */
function fit(term: string, code: string): number {
  const words = term.replace(/[^\w\s…]/g, ".").replace(/\s*…\s*/g, ".*");
  const at = code.search(new RegExp(`\\b${words}\\b`));
  return at < 0 ? 0 : (at === 0 ? 1000 : 1) + term.length;
}

/** The manual's entry for a line, or else for the nearest line that it stands under. */
export function entryFor(
  entries: readonly ManualEntry[],
  lines: readonly string[],
  index: number,
  isSaga: boolean,
): ManualEntry | undefined {
  const find = (page: string, id: string): ManualEntry | undefined =>
    entries.find((entry) => entry.page === `language/${page}.html` && entry.id === id);
  const around = ancestry(lines, index);
  for (const at of [index, ...around.map((line) => line.index)]) {
    const text = lines[at]?.trim().toLowerCase() ?? "";
    const unnamed = UNNAMED.find(([line]) => line.test(text));
    if (unnamed) return find(unnamed[1], unnamed[2]);
    const code = text.replace(/"[^"]*"|\/\/.*/g, " ");
    const pages = around.flatMap((line) => (line.index <= at && PAGES[line.word]) || []);
    const score = ({ terms, page }: ManualEntry): number => {
      const best = Math.max(0, ...terms.map((term) => fit(term, code)));
      if (best === 0) return 0;
      if (page.startsWith("sagas/")) return isSaga ? best + 200 : 0;
      if (page === `language/${pages[0]}.html`)
        return best + (pages[0] === "playtests" ? 2000 : 100);
      return best + (/\/(playtests|rules|other-dice|cards)\./.test(page) ? 0 : 50);
    };
    const scores = entries.map(score);
    const best = Math.max(...scores);
    if (best > 0) return entries[scores.indexOf(best)];
  }
  return find("lines", "blocks");
}
