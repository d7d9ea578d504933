// The ways out of a block, as a jump or a choice.
import { titled } from "../draft/names.ts";
import { jumpTo, type Node, quoted, statement } from "../draft/nodes.ts";

export interface Exit {
  scene: string;
  label: string;
  /** The book's words, if they are not left in the text. */
  source: string;
  /** "told" has no "if" to it. "mentioned" is a link in the middle of the text. */
  kind: "told" | "offered" | "mentioned";
  sets: string[];
  /** Of a Twine link. */
  condition?: string;
}

/** `canStay` says whether there is something to go on to without taking an exit. */
export function exitNodes(all: Exit[], canStay: boolean): Node[] {
  const named = new Set(all.filter(({ kind }) => kind !== "mentioned").map(({ scene }) => scene));
  const exits = all.filter(
    ({ kind, scene }) => kind !== "mentioned" || (!named.has(scene) && named.add(scene)),
  );
  const bodyOf = ({ source, sets, scene }: Exit): Node[] => [
    ...quoted(source),
    ...sets.map((line) => statement("other", line)),
    jumpTo(scene),
  ];
  const [first] = exits;
  if (!first) return [];
  const stays = canStay && exits.every(({ kind }) => kind !== "told");
  if (
    exits.length === 1 &&
    !first.condition &&
    (first.kind === "told" || (first.kind === "mentioned" && !stays))
  )
    return bodyOf(first);
  const options = exits.map((exit) =>
    statement(
      "part",
      `option ${titled(exit.label)}${exit.condition ? ` if ${exit.condition}` : ""}`,
      bodyOf(exit.source.trim() === exit.label ? { ...exit, source: "" } : exit),
    ),
  );
  if (stays) options.push(statement("part", 'option "Otherwise"'));
  const choice = statement("choice", 'choice "What do you do?"', options);
  return [{ ...choice, isAlwaysOpen: stays || exits.some(({ condition }) => !condition) }];
}
