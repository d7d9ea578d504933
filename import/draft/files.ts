// The draft as files that compile. A statement that the compiler refuses becomes a TODO.
import { compile } from "../../compiler/compile.ts";
import { memoryHost } from "../../compiler/host.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { wordsOf } from "../book/blocks.ts";
import type { Declarations } from "../recognise/book.ts";
import { ImportError } from "../refusal.ts";
import {
  allStatements,
  leaves,
  type Node,
  quoted,
  statement,
  statementsOf,
  todo,
} from "./nodes.ts";
import type { Pictures } from "./pictures.ts";
import { print, type PrintedFile } from "./print.ts";

const SCRIPT = "adventure.adv";

/** A draft with acts and more lines than this is split. */
const LONG = 1000;
const MOST_FILES = 200;
/** One refused statement may take others with it, as an opponent does its fights. */
const ROUNDS = 5;

function printFiles(
  { header, acts, opponents, notes }: Declarations,
  pictures: Pictures,
): Map<string, PrintedFile> {
  const parts = acts.map((nodes, index): [string, Node[]] => [
    index === 0 ? "prologue.adv" : `act-${index}.adv`,
    nodes,
  ]);
  parts.push(["opponents.adv", opponents], ["notes.adv", notes]);
  const printed = parts
    .filter(([, nodes]) => nodes.length > 0)
    .map(([name, nodes]) => [name, print(nodes, pictures)] as const);
  const length = printed.reduce((sum, [, { lines }]) => sum + lines.length, 0);
  const top = print(header, pictures);
  const isSplit = length > LONG && acts.length > 2 && acts.length < MOST_FILES;
  const rest = isSplit
    ? [{ lines: printed.map(([name]) => `use "${name}"`), owners: [] }]
    : printed.map(([, file]) => file);
  const joins = isSplit && top.lines.at(-1)?.startsWith("use ");
  const main: PrintedFile = {
    lines: [top.lines, ...rest.map(({ lines }) => (joins ? lines : ["", ...lines]))].flat(),
    owners: [top.owners, ...rest.map(({ owners }) => [undefined, ...owners])].flat(),
  };
  return new Map([[SCRIPT, main], ...(isSplit ? printed : [])]);
}

/** The same words, with no statement among them. */
function asComments(node: Node): Node[] {
  if (node.kind !== "statement") return [node];
  return [{ kind: "comment", words: node.line }, ...node.body.flatMap(asComments)];
}

function setAside(refused: Map<Node, { siblings: Node[]; message: string }>): void {
  for (const siblings of new Set([...refused.values()].map((one) => one.siblings))) {
    for (const node of siblings.splice(0)) {
      const message = refused.get(node)?.message;
      const instead = node.kind === "text" ? quoted(wordsOf(node.prose)) : asComments(node);
      if (message) siblings.push(todo(`This could not be carried over. ${message}`));
      for (const one of message ? instead : [node]) siblings.push(one);
    }
  }
}

function isEndingReached(scenes: ReturnType<typeof statementsOf>): boolean {
  const indexes = new Map(scenes.map(({ scene }, index) => [scene, index]));
  const reached = new Set([0]);
  for (const index of reached) {
    const body = scenes[index]?.body ?? [];
    for (const { role, scene } of allStatements(body)) {
      if (role === "ending") return true;
      if (role === "jump") reached.add(indexes.get(scene) ?? 0);
    }
    if (index + 1 < scenes.length && !leaves(body)) reached.add(index + 1);
  }
  return false;
}

const NO_ENDING = "No ending is reached. Write `end victory` or `end defeat` where the story ends.";

/** The last scene must end the game, and the author is told if the book never does. */
function closeStory({ acts }: Declarations): void {
  const scenes = statementsOf(acts.flat()).filter(({ role }) => role === "scene");
  const last = scenes.at(-1)?.body ?? [];
  const isTold = last.some((node) => node.kind === "todo" && node.wanted === NO_ENDING);
  if (!isTold && !isEndingReached(scenes)) last.push(todo(NO_ENDING));
  else if (!isTold && !leaves(last))
    last.push(todo("The book stops here with no ending. Write `end victory` or `end defeat`."));
  if (!leaves(last)) last.push(statement("ending", 'end "The End"'));
}

function refusal({ message, code }: Diagnostic): ImportError {
  return new ImportError(
    `Its draft would have an error (${code}): ${message}`,
    "Save it in parts, and import each part into a folder of its own.",
  );
}

export function draftFiles(declarations: Declarations, pictures: Pictures): Map<string, string> {
  for (let round = 1; ; round++) {
    closeStory(declarations);
    const printed = printFiles(declarations, pictures);
    const files = new Map([...printed].map(([name, { lines }]) => [name, `${lines.join("\n")}\n`]));
    const host = memoryHost(Object.fromEntries([...files, ...pictures.files]));
    const errors = compile(SCRIPT, host).diagnostics.filter(({ severity }) => severity === "error");
    if (!errors[0]) return files;
    const refused: Parameters<typeof setAside>[0] = new Map();
    for (const { file, line, message } of errors) {
      const { node, siblings = [] } = printed.get(file)?.owners[line - 1] ?? {};
      const isFrame = node?.kind === "statement" && ["scene", "act", "notes"].includes(node.role);
      if (node && !isFrame && !refused.has(node)) refused.set(node, { siblings, message });
    }
    if (refused.size === 0 || round === ROUNDS) throw refusal(errors[0]);
    setAside(refused);
  }
}
