import type { Block, Statement } from "../ir/statement.ts";

function bodies(parts: readonly { body: Block }[]): Block[] {
  return parts.map(({ body }) => body);
}

/** The blocks that stand directly under a statement. */
export function blocksOf(statement: Statement): Block[] {
  switch (statement.kind) {
    case "challenge":
      return [...bodies(statement.outcomes), statement.best, statement.worst];
    case "choice":
      return bodies(statement.options);
    case "conversation":
      return [statement.opening, ...bodies(statement.asks), statement.closing];
    case "combat": {
      const { partyDown, opening, actions, allies, events, phases, endings } = statement;
      return [
        partyDown ?? [],
        opening,
        ...[actions, allies, events, phases, endings].flatMap(bodies),
      ];
    }
    case "if":
      return [...bodies(statement.branches), statement.otherwise];
    case "table":
      return bodies(statement.rows);
    default:
      return "body" in statement ? [statement.body] : [];
  }
}

/** Whether any statement in a block, at any depth, passes the test. */
export function holdsAny(block: Block, test: (statement: Statement) => boolean): boolean {
  return block.some(
    (statement) => test(statement) || blocksOf(statement).some((inner) => holdsAny(inner, test)),
  );
}
