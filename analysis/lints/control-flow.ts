import { bodies, type Block, type Statement, type StatementOf } from "../../ir/statement.ts";
import { holdsAny } from "../../ir/walk.ts";
import type { LintContext } from "./lint.ts";

type FlowContext = Pick<LintContext, "adventure" | "interludeBodies">;

/** What a kind of statement does to the flow of play. A question that is left out means "never". */
interface Flow<Node> {
  /** Whether play is certain to jump or end here, and so never goes on to the next statement. */
  exits?(statement: Node, blockExits: (block: Block) => boolean, context: FlowContext): boolean;
  /** Whether the blocks in it can run more than once. */
  loops?(statement: Node): boolean;
}

const FLOW: { [Kind in Statement["kind"]]: Flow<StatementOf<Kind>> } = {
  "go-to": { exits: () => true },
  end: { exits: () => true },
  if: {
    exits: ({ branches, otherwise }, blockExits) =>
      branches.every(({ body }) => blockExits(body)) && blockExits(otherwise),
  },
  choice: {
    exits: ({ options }, blockExits) =>
      options.every(({ body }) => blockExits(body)) &&
      options.some(({ once, price, needs, condition }) => !once && !price && !needs && !condition),
  },
  challenge: {
    // The outcomes must cover every roll. The narrowest success is by 0, and failure by 1.
    exits: ({ outcomes }, blockExits) =>
      outcomes.some(({ success, margin }) => success && margin === 0) &&
      outcomes.some(({ success, margin }) => !success && margin <= 1) &&
      outcomes.every(({ body }) => blockExits(body)),
    loops: ({ by }) => by === "each",
  },
  table: {
    exits: ({ rows }, blockExits) =>
      rows.every(({ body }) => blockExits(body)) && rows.some(({ once }) => !once),
  },
  repeat: {
    exits: ({ times, body }, blockExits) =>
      typeof times === "number" && times > 0 && blockExits(body),
    loops: () => true,
  },
  "repeat-until": { exits: ({ condition }) => condition === null, loops: () => true },
  conversation: {
    exits: ({ opening, closing }, blockExits) => blockExits(opening) || blockExits(closing),
    loops: ({ asks }) => asks.some(({ everyTime }) => everyTime),
  },
  combat: {
    // `end combat`, which may also stand in an interlude or a `when`, skips the `ends when` blocks.
    exits: (combat, blockExits, { adventure }) =>
      combat.endings.length > 0 &&
      combat.endings.every(({ body }) => blockExits(body)) &&
      !holdsAny(
        [combat, ...bodies(adventure.triggers ?? []).flat()],
        ({ kind }) => kind === "end-combat" || kind === "play",
      ),
    loops: () => true,
  },
  play: {
    exits: ({ interlude }, blockExits, { interludeBodies }) =>
      blockExits(interludeBodies.get(interlude) ?? []),
  },
  "for-each": { loops: () => true },
  "pick-several": { loops: () => true },
  // It is skipped if nobody inside is conscious.
  only: {},
  variable: {},
  text: {},
  show: {},
  reveal: {},
  effect: {},
  flag: {},
  counter: {},
  pick: {},
  fight: {},
  "end-combat": {},
  "narrator-action": {},
  shop: {},
};

const flowOf = ({ kind }: Statement): Flow<Statement> => FLOW[kind];

export function loops(statement: Statement): boolean {
  return flowOf(statement).loops?.(statement) ?? false;
}

/** Whether play never goes on past a statement. */
export type Exits = (statement: Statement) => boolean;

export function exitsIn(context: FlowContext): Exits {
  // An interlude can be played from many places, and a block is asked about at each level above it.
  const cache = new Map<Block, boolean>();
  const blockExits = (block: Block): boolean => {
    const result = cache.get(block) ?? block.some(exits);
    cache.set(block, result);
    return result;
  };
  const exits: Exits = (statement) =>
    flowOf(statement).exits?.(statement, blockExits, context) ?? false;
  return exits;
}
