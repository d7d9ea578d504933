import type { BlockKind, Form } from "../form.ts";
import { SAGA_PROSE_BLOCKS } from "../saga/blocks.ts";
import { SAGA_DECLARATIONS } from "../saga/declarations.ts";
import { SAGA_STEPS } from "../saga/steps.ts";
import { CARD_LINES } from "./cards.ts";
import { CAST_LINES } from "./cast.ts";
import { DECLARATIONS } from "./declarations.ts";
import { PARTS } from "./parts.ts";
import { STATEMENTS } from "./statements.ts";
import { STEPS } from "./steps.ts";

const ALL = [
  ...DECLARATIONS,
  ...PARTS,
  ...STATEMENTS,
  ...CAST_LINES,
  ...CARD_LINES,
  ...STEPS,
  ...SAGA_DECLARATIONS,
  ...SAGA_STEPS,
];

/** What a line says. */
export type Syntax = ReturnType<(typeof ALL)[number]["rule"]["body"]>;
export type SyntaxOf<Kind extends Syntax["kind"]> = Extract<Syntax, { kind: Kind }>;

/** Every kind of line. Where two fit, the earlier wins. */
export const FORMS: readonly Form<Syntax>[] = ALL;

/** The blocks that may hold `>` and `!` lines. */
export const PROSE_BLOCKS: ReadonlySet<BlockKind> = new Set([
  "adventure",
  "statements",
  "conversation",
  "shop",
  "combat",
  "hero",
  "companion",
  "card",
  "opponent",
  ...SAGA_PROSE_BLOCKS,
] as const);

const BY_BLOCK = new Map<BlockKind, Form<Syntax>[]>();

/** The lines that may stand in a block. */
export function formsIn(block: BlockKind): readonly Form<Syntax>[] {
  let forms = BY_BLOCK.get(block);
  if (forms === undefined) {
    BY_BLOCK.set(block, (forms = FORMS.filter((form) => form.in.includes(block))));
  }
  return forms;
}
