import type { BlockKind } from "../blocks.ts";
import type { Form, SyntaxOfForms } from "../form.ts";
import { CARD_LINES } from "./cards.ts";
import { CAST_LINES } from "./cast.ts";
import { DECLARATIONS } from "./declarations.ts";
import { ILLUSTRATION_LINES } from "./illustration.ts";
import { PARTS, WHENEVER_IN_COMBAT } from "./parts.ts";
import { PLAYTEST_LINES } from "./playtest.ts";
import { PRESENTATION_LINES } from "./presentation.ts";
import { RULES_LINES } from "./rules.ts";
import { SAGA_PLAYTEST_LINES } from "./saga-playtest.ts";
import { SAGA_LINES } from "./saga.ts";
import { STATEMENTS, type StatementSyntax } from "./statements.ts";

const ALL = [
  ...DECLARATIONS,
  ...PRESENTATION_LINES,
  ...PARTS,
  ...STATEMENTS,
  WHENEVER_IN_COMBAT,
  ...ILLUSTRATION_LINES,
  ...CAST_LINES,
  ...CARD_LINES,
  ...RULES_LINES,
  ...PLAYTEST_LINES,
  ...SAGA_LINES,
  ...SAGA_PLAYTEST_LINES,
];

/** What a line says. */
export type Syntax = SyntaxOfForms<typeof ALL>;
export type SyntaxOf<Kind extends Syntax["kind"]> = Extract<Syntax, { kind: Kind }>;

/** Every kind of line. Where two fit, the earlier wins. */
export const FORMS: readonly Form<Syntax>[] = ALL;

const BY_BLOCK = new Map<BlockKind, Form<Syntax>[]>();
for (const form of FORMS)
  for (const block of form.in) BY_BLOCK.set(block, [...formsIn(block), form]);

/** The lines that may stand in a block. */
export function formsIn(block: BlockKind): readonly Form<Syntax>[] {
  return BY_BLOCK.get(block) ?? [];
}

const STATEMENT_FORMS = new Set<Form | null>(STATEMENTS);

/** What a line says, if it is a statement. */
export function statementOf(line: {
  form: Form | null;
  syntax: Syntax | null;
}): StatementSyntax | null {
  return STATEMENT_FORMS.has(line.form) ? (line.syntax as StatementSyntax) : null;
}
