import { LINTS } from "./lints.ts";
import { DICE } from "./dice.ts";
import { FILES } from "./files.ts";
import { LIMIT_MESSAGES } from "./limits.ts";
import { NAMES } from "./names.ts";
import { PRESENTATION } from "./presentation.ts";
import { RULES } from "./rules.ts";
import { SAGA } from "./saga.ts";
import { STRUCTURE } from "./structure.ts";
import { SYNTAX } from "./syntax.ts";
import { TEXT } from "./text.ts";

/** The chapters of docs/messages.md. A code never changes its meaning once it is released. */
export const TOPICS = {
  Files: FILES,
  "Lines and indentation": SYNTAX,
  Names: NAMES,
  Blocks: STRUCTURE,
  "Sense and flow": RULES,
  "Other dice": DICE,
  "What spoils an evening": LINTS,
  Text: TEXT,
  "Covers and themes": PRESENTATION,
  Sagas: SAGA,
  Limits: LIMIT_MESSAGES,
};

type Merged<Union> = (Union extends unknown ? (topic: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export const CATALOGUE = Object.assign({}, ...Object.values(TOPICS)) as Merged<
  (typeof TOPICS)[keyof typeof TOPICS]
>;
export type Code = keyof typeof CATALOGUE;
export type Details<C extends Code> = Parameters<(typeof CATALOGUE)[C]["format"]>;
