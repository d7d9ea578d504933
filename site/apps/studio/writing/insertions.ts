import { type Files, isScript, textOf } from "../projects/files.ts";
import { ruleLinesOf } from "../projects/rule-lines.ts";
import { SAMPLES } from "../projects/samples.ts";
import type { Difference } from "../safety/merge.ts";
import { ancestry, type BlockLine, blockLine, linesUnder } from "./blocks.ts";

export const INSERTABLE = [
  "scene",
  "aloud",
  "note",
  "choice",
  "challenge",
  "combat",
  "handout",
  "victory",
  "defeat",
] as const;
export type Insertable = (typeof INSERTABLE)[number];

/** Lines to add to a script. */
export interface Insertion {
  /** The index of the line that they follow. */
  after: number;
  lines: string[];
  /** What they need declared. It goes after their scene. */
  declaration?: string[];
  /** Whether they take the place of the line at `after`. */
  replaces?: boolean;
}

const SCENES = new Set(["scene", "interlude"]);
/** The lines under which statements stand. Any result of a challenge is one too. */
const HOLDERS = new Set([...SCENES, "option", "if", "else", "action", "repeat", "only", "when"]);
const LEAVING = new Set(["end", "go"]);
const PICTURED = new Set(
  "scene hero companion opponent ability item condition character handout map".split(" "),
);

const FIELD_MARK = "\0";

/** Marks what the author is to fill in. */
const field = (words: string): string => FIELD_MARK + words + FIELD_MARK;
const indented = (lines: string[], indent: number): string[] =>
  lines.map((line) => " ".repeat(indent) + line);
const lastIndexOf = (lines: readonly string[], line: BlockLine): number =>
  (linesUnder(lines, line).at(-1) ?? line).index;
const lastWritten = (lines: readonly string[]): number =>
  Math.max(
    0,
    lines.findLastIndex((line) => line.trim() !== ""),
  );

function freeId(files: Files, word: string): string {
  const scripts = [...files.keys()].filter(isScript).map((path) => textOf(files, path));
  for (let number = word === "scene" ? 2 : 1; ; number++) {
    const id = `${word}-${number}`;
    if (!scripts.some((text) => text.includes(id))) return id;
  }
}

/** The last of the lines that stand directly under one. */
function lastChildOf(lines: readonly string[], parent: BlockLine): BlockLine | undefined {
  const under = linesUnder(lines, parent);
  return under.findLast(({ indent }) => indent === under[0]?.indent);
}

/** The lines around the cursor, if it is in a scene. Else the scene before it, or the file's last. */
function inScene(lines: readonly string[], cursor: number): BlockLine[] {
  const around = ancestry(lines, cursor);
  if (SCENES.has(around.at(-1)?.word ?? "")) return around;
  const scenes = lines.flatMap((line, index) => (/^scene\b/i.test(line) ? index : []));
  const scene = blockLine(lines, scenes.findLast((index) => index < cursor) ?? scenes.at(-1) ?? -1);
  return scene ? [scene] : [];
}

/**
 * Puts statements in the nearest block where they may stand: after the cursor's statement, or else
 * at the block's end, and before a line that leaves it. A last line takes the place of such a one,
 * unless that has a block.
 */
function amongStatements(
  files: Files,
  lines: readonly string[],
  cursor: number,
  added: string[],
  isLast = false,
): Insertion {
  const around = inScene(lines, cursor);
  // On an empty line, its indent says which block is meant.
  const indent = lines[cursor]?.trim() === "" ? Math.max(1, lines[cursor].length) : Infinity;
  const depth = around.findIndex(
    (line, at) =>
      line.indent < indent && (HOLDERS.has(line.word) || around[at + 1]?.word === "challenge"),
  );
  const holder = around[depth];
  if (!holder) {
    const scene = `scene ${freeId(files, "scene")} "${field(SAMPLES.scene)}"`;
    return { after: lastWritten(lines), lines: ["", scene, ...indented(added, 2)] };
  }
  const child = (isLast ? undefined : around[depth - 1]) ?? lastChildOf(lines, holder);
  if (!child) return { after: holder.index, lines: indented(added, holder.indent + 2) };
  if (isLast && LEAVING.has(child.word) && linesUnder(lines, child).length === 0)
    return { after: child.index, lines: indented(added, child.indent), replaces: true };
  const after = LEAVING.has(child.word) ? child.index - 1 : lastIndexOf(lines, child);
  return { after, lines: indented(added, child.indent) };
}

/** If the scene at the cursor ends the adventure, the new one takes over that ending. */
function newScene(files: Files, lines: readonly string[], cursor: number): Insertion {
  const scene = inScene(lines, cursor).at(-1);
  const under = scene ? linesUnder(lines, scene) : [];
  const [last, indent] = [under.at(-1), under[0]?.indent ?? 2];
  const added = [
    "",
    `scene ${freeId(files, "scene")} "${field(SAMPLES.scene)}"`,
    ...indented([`> ${field(SAMPLES.arrival)}`], indent),
  ];
  if (scene?.word === "scene" && last?.word === "end" && last.indent === indent)
    return { after: last.index - 1, lines: added };
  return { after: scene ? lastIndexOf(lines, scene) : lastWritten(lines), lines: added };
}

/** What the Insert menu writes into the script `path`, with the cursor on the line of this index. */
export function insertion(what: Insertable, files: Files, path: string, cursor: number): Insertion {
  const lines = textOf(files, path).split("\n");
  const rules = ruleLinesOf(files);
  const statements = (...added: string[]): Insertion =>
    amongStatements(files, lines, cursor, added);
  switch (what) {
    case "scene":
      return newScene(files, lines, cursor);
    case "aloud":
      return statements(`> ${field(SAMPLES.aloud)}`);
    case "note":
      return statements(`! ${field(SAMPLES.note)}`);
    case "choice":
      return statements(
        `choice "${field("What do you do?")}"`,
        `  option "${field("One thing")}"`,
        `    > ${field(SAMPLES.firstResult)}`,
        `  option "${field("Another thing")}"`,
        `    > ${field(SAMPLES.secondResult)}`,
      );
    case "challenge":
      return statements(
        `challenge ${rules.deft.replace(/[^\s[\]]+/g, field)}`,
        ...rules.results.flatMap((result) => [
          `  ${result}`,
          `    > ${field(`${SAMPLES.outcome} ${/^(strong|weak)$/.test(result) ? `${result} hit` : result}.`)}`,
        ]),
      );
    case "combat": {
      const opponent = freeId(files, "opponent");
      return {
        ...statements(
          `combat ${freeId(files, "combat")} "${field("A Fight")}"`,
          `  > ${field(SAMPLES.fight)}`,
          `  fight 1 ${opponent}`,
          "  on party down",
          `    > ${field(SAMPLES.lost)}`,
          `    end defeat "${field("Beaten")}"`,
          `> ${field(SAMPLES.won)}`,
        ),
        declaration: [
          `opponent ${opponent} "${field("The Opponent")}"`,
          `  attack ${rules.attack} "${field("A heavy blow")}"`,
          `  defense ${rules.defense}`,
        ],
      };
    }
    case "handout": {
      const handout = freeId(files, "handout");
      return {
        ...statements(`show ${handout}`),
        declaration: [`handout ${handout} "${field("A Letter")}"`, `  > ${field(SAMPLES.handout)}`],
      };
    }
    case "victory":
    case "defeat": {
      const title = what === "victory" ? "A Happy Ending" : "A Sorry Ending";
      return amongStatements(files, lines, cursor, [`end ${what} "${field(title)}"`], true);
    }
  }
}

/** A `go to`, as the last line of the cursor's block. */
export function jumpInsertion(
  scene: string,
  files: Files,
  path: string,
  cursor: number,
): Insertion {
  return amongStatements(files, textOf(files, path).split("\n"), cursor, [`go to ${scene}`], true);
}

/** The line under which a jump would stand. */
export function jumpHolder(files: Files, path: string, cursor: number): string {
  const lines = textOf(files, path).split("\n");
  const { after, lines: added } = jumpInsertion("", files, path, cursor);
  const made = [...lines.slice(0, after + 1), ...added];
  return made[ancestry(made, made.length - 1)[1]?.index ?? -1]?.trim() ?? "";
}

export function scenesIn(files: Files): { id: string; title: string }[] {
  return [...files.keys()]
    .filter(isScript)
    .flatMap((path) => [
      ...textOf(files, path).matchAll(/^scene[ \t]+([^\s"“]+)(?:[ \t]+.(.*)["”“»«])?/gim),
    ])
    .map(([, id = "", title = id]) => ({ id, title }));
}

/** The line that shows a picture: a cover, the picture of what is declared, or one in the text. */
export function pictureInsertion(
  picture: string,
  files: Files,
  path: string,
  cursor: number,
): Insertion {
  const lines = textOf(files, path).split("\n");
  const around = ancestry(lines, cursor);
  const root = around.at(-1);
  const word = root?.word === "adventure" ? "cover" : "picture";
  const isInText = root?.word === "scene" && root.index !== cursor && around[0]?.word !== "picture";
  if (!root || isInText || !(word === "cover" || PICTURED.has(root.word))) {
    const address = /[\s()]/.test(picture) ? `<${picture}>` : picture;
    return amongStatements(files, lines, cursor, [`> ![${field(SAMPLES.picture)}](${address})`]);
  }
  const under = linesUnder(lines, root);
  const indent = under[0]?.indent ?? 2;
  const earlier = under.find((line) => line.word === word && line.indent === indent);
  return {
    after: (earlier ?? root).index,
    lines: indented([`${word} "${picture}"`], indent),
    replaces: earlier !== undefined,
  };
}

/** An insertion as changes to a text, and where its fields are once they have been made. */
export function changesOf(
  text: string,
  { after, lines: added, declaration, replaces }: Insertion,
): { changes: Difference[]; fields: { from: number; to: number }[] } {
  const lines = text.split("\n");
  const endOf = (index: number): number => lines.slice(0, index + 1).join("\n").length;
  const to = endOf(after);
  const marked = [{ from: replaces ? endOf(after - 1) : to, to, insert: `\n${added.join("\n")}` }];
  if (declaration) {
    const root = ancestry(lines, after).at(-1);
    const end = endOf(Math.max(after, root ? lastIndexOf(lines, root) : after));
    marked.push({ from: end, to: end, insert: `\n\n${declaration.join("\n")}` });
  }
  const fields: { from: number; to: number }[] = [];
  let shift = 0;
  const changes = marked.map(({ from, to, insert }) => {
    let plain = "";
    for (const [index, part] of insert.split(FIELD_MARK).entries()) {
      const start = from + shift + plain.length;
      if (index % 2 === 1) fields.push({ from: start, to: start + part.length });
      plain += part;
    }
    shift += plain.length - (to - from);
    return { from, to, insert: plain };
  });
  return { changes, fields };
}
