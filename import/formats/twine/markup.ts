// The macros and links of Harlowe and SugarCube, as one kind of tree.
import { BOOK_LIMITS } from "../../limits.ts";
import { tooDeep } from "../../refusal.ts";

export interface Macro {
  kind: "macro";
  /** In lower case, without hyphens. */
  name: string;
  argument: string;
  source: string;
  /** Harlowe's hook, or what stands before SugarCube's closing tag. */
  body: Markup[];
}

export type Markup =
  | { kind: "text"; text: string }
  | { kind: "link"; label: string; target: string; setter: string }
  | Macro;

const TOKEN =
  /\[img\[([^[\]]{1,500})\]\]|\[\[(?!\[)([^[\]\n]{1,500})\](?:\[([^[\]\n]{0,500})\])?\]|<<(\/?)([a-z][\w-]*|[=-])((?:[^<>]|<(?!<)|>(?!>)){0,2000})>>|\(([a-z][\w-]*):|[[\]]|(?<!\w)\/[*%]/gi;
const LONGEST_MACRO = 2000;
/** SugarCube's comments and scripts, with what ends each. */
const UNPARSED = new Map([
  ["/*", "*/"],
  ["/%", "%/"],
  ["<<script>>", "<</script>>"],
]);

function linkOf(inside: string, setter = ""): Markup {
  const [, to, from] = /^(.*?)<-(.*)$/.exec(inside) ?? [];
  const [, label = from ?? inside, target = to ?? inside] =
    /^(.*)(?:->|\|)(.*)$/.exec(inside) ?? [];
  return { kind: "link", label: label.trim(), target: target.trim(), setter };
}

/** Just past the parenthesis that closes the one at `start`, or -1. */
function macroEnd(text: string, start: number): number {
  let depth = 0;
  const near = text.slice(start, start + LONGEST_MACRO);
  for (const { 0: sign, index } of near.matchAll(/"[^"]*"|(?<!\w)'[^']*'|[()]/g)) {
    if (sign === "(") depth++;
    if (sign === ")" && --depth === 0) return start + index + 1;
  }
  return -1;
}

function macroOf(name: string, argument: string, source: string): Macro {
  const id = name === "-" ? "=" : name.toLowerCase().replace(/[-_]/g, "");
  return { kind: "macro", name: id, argument: argument.trim(), source, body: [] };
}

export function parseMarkup(text: string): Markup[] {
  const root: Markup[] = [];
  const closed = new Set([...text.matchAll(/<<\/([\w-]+)/g)].map(([, name]) => name));
  /** What is open, with its closing tag's name or "]". A plain `[` has no macro. */
  const open: { end: string; nodes: Markup[]; isHook?: boolean }[] = [];
  const nodes = (): Markup[] => open.at(-1)?.nodes ?? root;
  const addText = (words: string): void => {
    const last = nodes().at(-1);
    if (last?.kind === "text") last.text += words;
    else if (words) nodes().push({ kind: "text", text: words });
  };
  const lastOf = new Map(
    [...UNPARSED.values()].map((closer) => [closer, text.lastIndexOf(closer)]),
  );
  const token = new RegExp(TOKEN);
  let at = 0;
  for (let found; (found = token.exec(text)); token.lastIndex = at) {
    const [whole, picture, link, setter, slash, tag, argument = "", call] = found;
    addText(text.slice(at, found.index));
    at = token.lastIndex;
    const end = call ? macroEnd(text, found.index) : -1;
    const closer = UNPARSED.get(whole);
    if (closer && found.index < (lastOf.get(closer) ?? -1)) {
      at = text.indexOf(closer, at - 1) + closer.length;
      nodes().push(macroOf(tag ?? "comment", "", text.slice(found.index, at)));
    } else if (picture)
      addText(`![${picture.replace(/\|?[^|]*$/, "")}](<${picture.split("|").at(-1)}>)`);
    else if (link) nodes().push(linkOf(link, setter));
    else if (tag && !slash && /^else(if)?$/.test(tag) && open.at(-1)?.end === "if") {
      open.pop();
      const macro = macroOf(tag, argument, whole);
      nodes().push(macro);
      open.push({ end: "if", nodes: macro.body });
    } else if (tag && slash) {
      const index = open.findLastIndex((one) => one.end === tag);
      if (index >= 0) open.length = index;
    } else if (tag) {
      const macro = macroOf(tag, argument, whole);
      nodes().push(macro);
      if (closed.has(tag)) open.push({ end: tag, nodes: macro.body });
    } else if (call && end > 0) {
      const macro = macroOf(call, text.slice(at, end - 1), text.slice(found.index, end));
      nodes().push(macro);
      const hook = /^ ?\[(?!\[[^[\]\n]*\]\](?!\]))/.exec(text.slice(end, end + 600));
      const hasHook = hook && !/^(set|put|goto|print|display|linkgoto)$/.test(macro.name);
      at = end + (hasHook ? hook[0].length : 0);
      if (hasHook) open.push({ end: "]", nodes: macro.body, isHook: true });
    } else if (whole === "]" && open.at(-1)?.end === "]") {
      if (!open.pop()?.isHook) addText(whole);
    } else {
      addText(whole);
      if (whole === "[" && open.at(-1)?.end === "]") open.push({ end: "]", nodes: nodes() });
    }
    if (open.length > BOOK_LIMITS.depth) throw tooDeep();
  }
  addText(text.slice(at));
  return root;
}

/** Every macro and link, at any depth. */
export function allMarkup(nodes: Markup[]): Markup[] {
  return nodes.flatMap((node) => (node.kind === "macro" ? [node, ...allMarkup(node.body)] : node));
}
