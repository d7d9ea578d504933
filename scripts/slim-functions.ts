import { parseSync, Visitor, type ESTree } from "rolldown/utils";

type Span = Pick<ESTree.Node, "start" | "end">;
type Mention = Span & { name: string };

function outermostBlock(program: ESTree.Program): ESTree.FunctionBody {
  const last = program.body.at(-1);
  const call = last?.type === "ExpressionStatement" ? last.expression : null;
  const callee = call?.type === "CallExpression" ? call.callee : null;
  const whole = callee?.type === "ParenthesizedExpression" ? callee.expression : null;
  if (whole?.type !== "ArrowFunctionExpression" || whole.body.type !== "BlockStatement")
    throw new Error("The bundle is not one arrow function that is called at once.");
  return whole.body;
}

/** The callees whose name stands in only one other place, in the order of the text. */
function loneCallees(program: ESTree.Program): Mention[] {
  const fields = new Set<ESTree.Node>();
  const mentions = new Map<string, number>();
  const callees: Mention[] = [];
  new Visitor({
    MemberExpression: ({ computed, property }) => void (computed || fields.add(property)),
    Property: ({ computed, shorthand, key }) => void (computed || shorthand || fields.add(key)),
    Identifier: (node) => {
      if (!fields.has(node)) mentions.set(node.name, (mentions.get(node.name) ?? 0) + 1);
    },
    CallExpression: ({ callee }) => void (callee.type === "Identifier" && callees.push(callee)),
  }).visit(program);
  return callees.filter(({ name }) => mentions.get(name) === 2).sort((a, b) => a.start - b.start);
}

/**
 * Turns the outermost functions of a bundle into arrows, which are shorter, and hoists them as they
 * were. One that is called in a single place goes there, and needs no name. It means the same
 * there, since esbuild, unless it minifies, lets no inner name shadow an outer one.
 */
export function withArrows(code: string): string {
  const { program } = parseSync("bundle.js", code);
  const block = outermostBlock(program);
  const arrows = new Map<string, Span[]>();
  const rest: Span[] = [];
  for (const node of block.body) {
    const plain = node.type === "FunctionDeclaration" && !node.async && !node.generator;
    const text = code.slice(node.start, node.end);
    if (plain && node.id && node.body && !/\b(this|arguments|new\.target)\b/.test(text))
      arrows.set(node.id.name, [{ start: node.id.end, end: node.body.start }, node.body]);
    else rest.push(node);
  }

  const inlined = loneCallees(program).filter(({ name }) => arrows.has(name));
  const arrow = (name: string): string => (arrows.get(name) ?? []).map(textOf).join(" => ");
  const textOf = ({ start, end }: Span): string => {
    let text = "";
    let from = start;
    for (const callee of inlined.filter((one) => one.start >= start && one.end <= end)) {
      text += `${code.slice(from, callee.start)}(${arrow(callee.name)})`;
      from = callee.end;
    }
    return text + code.slice(from, end);
  };
  const hoisted = [...arrows.keys()]
    .filter((name) => !inlined.some((one) => one.name === name))
    .map((name) => `var ${name} = ${arrow(name)};`);
  const body = [...hoisted, ...rest.map(textOf)].join("\n");
  return `${code.slice(0, block.start)}{${body}}${code.slice(block.end)}`;
}
