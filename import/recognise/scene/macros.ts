// What Twine's macros have become, put in their place in the scene.
import type { Branches } from "../../book/blocks.ts";
import { jumpTo, quoted, type Statement, statement, todo } from "../../draft/nodes.ts";
import type { Part } from "../parts.ts";
import type { Place } from "./place.ts";
import type { Scene } from "./scene.ts";

/** The compiler refuses a condition with more parts than this, so no more are gathered. */
const MOST_CONDITIONS = 101;

function negated(condition: string): string {
  if (/^not [^\s()]+$/.test(condition)) return condition.slice("not ".length);
  return / (and|or) /.test(condition) ? `not (${condition})` : `not ${condition}`;
}

/** Links under an `if` join the passage's one choice, unless they are all that it has. */
export function readBranches(
  scene: Scene,
  { branches }: Branches,
  place: Place,
  isLastPart: boolean,
): void {
  const isLast = isLastPart && place.isLast && place.exits.length === 0;
  const earlier: string[] = [];
  let isEmpty = true;
  const statements = branches.map(({ source, condition, blocks }, index): Statement => {
    const branch = statement(
      "if",
      condition ? `${index > 0 ? "else " : ""}if ${condition}` : "else",
    );
    const inner = scene.inner(place, branch, { isLast });
    scene.readParts(blocks, inner);
    const own = condition?.includes(" or ") ? `(${condition})` : condition;
    for (const exit of isLast ? [] : inner.exits.splice(0))
      place.exits.push({
        ...exit,
        condition: [...earlier, own, exit.condition].filter(Boolean).join(" and "),
      });
    if (condition && earlier.length < MOST_CONDITIONS) earlier.push(negated(condition));
    isEmpty &&=
      !inner.ending &&
      inner.exits.length === 0 &&
      branch.body.every(({ kind }) => kind === "comment");
    branch.body.unshift(...quoted(source));
    return branch;
  });
  // Branches that held only links have become the conditions of options.
  for (const node of isEmpty ? statements.flatMap(({ body }) => body) : statements)
    place.nodes.push(node);
}

export function readMacro(
  scene: Scene,
  { source, lines, goTo, wanted }: Part & { kind: "macro" },
  { nodes }: Place,
): void {
  const target = goTo === undefined ? undefined : scene.book.places.at(goTo, scene.act);
  if (wanted) nodes.push(todo(wanted));
  if (goTo !== undefined && !target) nodes.push(todo(`There is no passage “${goTo}” to go to.`));
  const tested = new Set(
    scene.root.exits.slice(-50).flatMap(({ condition }) => condition?.split(/[\s[\]()]+/) ?? []),
  );
  const changed = lines.map((line) => line.split(" ").at(/^(add|take) /.test(line) ? -1 : 1));
  if (changed.some((name) => name && tested.has(name)))
    nodes.push(
      todo(
        "An option below tests this. Twine tested it before this change, and the option does so after.",
      ),
    );
  nodes.push(...quoted(source), ...lines.map((line) => statement("other", line)));
  if (target) nodes.push(jumpTo(target));
}
