import { Graph, layout } from "@dagrejs/dagre";
import { endingText } from "../../analysis/simulate/figures.ts";
import type { Result } from "../../ir/terms.ts";
import type { Script } from "../../runtime/game/script.ts";
import { exitsOf, type Exit } from "./exits.ts";

/**
 * Layout takes far more than linear time, so a long story is drawn in parts, each with a bounded
 * number of arrows.
 */
export const SCENES_PER_PART = 64;
const ARROWS_PER_PART = 120;
const TITLE_LENGTH = 34;
/** There is no browser to measure text, so a box gets this width for each letter. */
const LETTER_WIDTH = 7.4;

interface Point {
  x: number;
  y: number;
}

export interface Label {
  kind: "scene" | "unreached" | "elsewhere" | Result;
  title: string;
  detail: string;
}

export interface Box<Own extends Label = Label> extends Point {
  label: Own;
  /** The title, cut to fit. */
  text: string;
  width: number;
  height: number;
}

export interface MapPart<Own extends Label = Label> {
  width: number;
  height: number;
  boxes: Box<Own>[];
  arrows: Point[][];
  arrowsLeftOut: number;
}

function boxFor(label: Label, leastLetters: number): Omit<Box, "x" | "y"> {
  const { title, detail } = label;
  const letters = [...title];
  const shown =
    letters.length > TITLE_LENGTH ? [...letters.slice(0, TITLE_LENGTH - 1), "…"] : letters;
  const width = Math.ceil(Math.max(shown.length, detail.length, leastLetters) * LETTER_WIDTH) + 20;
  return { label, text: shown.join(""), width, height: 42 };
}

/** Lays out the scenes from the one numbered `first`, with all that they lead to. */
export function layOutPart<Own extends Label>(
  script: Script,
  first: number,
  labelOf: (exit: Exit) => Own,
  leastLetters = 0,
): MapPart<Own> {
  const labelFor = (exit: Exit): Own =>
    typeof exit === "number" && (exit < first || exit >= first + SCENES_PER_PART)
      ? { ...labelOf(exit), kind: "elsewhere", detail: `scene ${exit + 1}` }
      : labelOf(exit);
  const scenes = script.adventure.scenes
    .slice(first, first + SCENES_PER_PART)
    .map((_, step) => first + step);
  const distance = ({ from, to }: { from: number; to: Exit }): number =>
    typeof to === "number" ? Math.abs(to - from) : 0;
  // Shortest first, so that the arrows that are left out are the longest.
  const links = scenes
    .flatMap((from) => exitsOf(script, from).map((to) => ({ from, to })))
    .sort((a, b) => distance(a) - distance(b));

  const graph = new Graph().setGraph({
    nodesep: 16,
    ranksep: 26,
    edgesep: 10,
    marginx: 4,
    marginy: 4,
  });
  const addNode = (exit: Exit): string => {
    const name = typeof exit === "number" ? `scene ${exit}` : endingText({ ...exit, games: 0 });
    if (!graph.hasNode(name)) graph.setNode(name, boxFor(labelFor(exit), leastLetters));
    return name;
  };
  scenes.forEach(addNode);
  for (const { from, to } of links.slice(0, ARROWS_PER_PART))
    graph.setEdge(addNode(from), addNode(to), {});
  layout(graph);

  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    boxes: graph.nodes().map((name: string) => graph.node(name) as Box<Own>),
    arrows: graph.edges().map((edge: object) => (graph.edge(edge) as { points: Point[] }).points),
    arrowsLeftOut: Math.max(0, links.length - ARROWS_PER_PART),
  };
}
