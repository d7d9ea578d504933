import type { Block, Statement } from "../../ir/statement.ts";
import { known, type Script } from "../../runtime/game/script.ts";
import { blocksOfOwner, walk } from "../../ir/walk.ts";

/** Where a scene can lead: to another by its index, or to an ending. */
export type Exit = number | Extract<Statement, { kind: "end" }>;

/** Whether play can never come out at the foot of a block. In doubt, it can. */
function alwaysLeaves(script: Script, block: Block): boolean {
  const all = (parts: readonly { body: Block }[]): boolean =>
    parts.every(({ body }) => alwaysLeaves(script, body));
  return block.some((statement) => {
    switch (statement.kind) {
      case "go-to":
      case "end":
        return true;
      case "if":
        return all(statement.branches) && alwaysLeaves(script, statement.otherwise);
      case "choice":
        return (
          all(statement.options) &&
          statement.options.some(
            ({ once, price, condition, needs }) => !once && !price && !condition && !needs,
          )
        );
      case "challenge": {
        const plain = statement.outcomes.filter(({ margin }) => margin === 0);
        return plain.length === 2 && all(statement.outcomes);
      }
      case "table":
        return all(statement.rows) && statement.rows.some(({ once }) => !once);
      case "repeat-until":
        return statement.condition === null;
      case "combat":
        return statement.endings.length > 0 && all(statement.endings);
      default:
        return false;
    }
  });
}

/**
 * The jumps and endings that a scene or its interludes hold, and the next scene if play can read
 * on. Null stands for `go back`.
 */
function writtenExits(script: Script, index: number): (Exit | null)[] {
  const { scenes } = script.adventure;
  const scene = scenes[index];
  if (!scene) return [];
  const exits = new Set<Exit | null>();
  if (index + 1 < scenes.length && !alwaysLeaves(script, scene.body)) exits.add(index + 1);
  const blocks = new Set(blocksOfOwner({ kind: "scene", of: scene }));
  for (const block of blocks) {
    walk(block, (statement) => {
      if (statement.kind === "go-to")
        exits.add(statement.scene === null ? null : known(script.scenes, statement.scene));
      else if (statement.kind === "end") exits.add(statement);
      else if (statement.kind === "play")
        blocks.add(known(script.interludes, statement.interlude).body);
    });
  }
  return [...exits];
}

/** The same, with `go back` leading to each scene that leads here. */
export function exitsOf(script: Script, index: number): Exit[] {
  const leadsHere = (from: number): boolean =>
    from !== index && writtenExits(script, from).includes(index);
  const exits = writtenExits(script, index).flatMap(
    (exit): Exit | Exit[] => exit ?? [...script.scenes.values()].filter(leadsHere),
  );
  return [...new Set(exits)];
}
