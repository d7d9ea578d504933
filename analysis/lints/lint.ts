import type { Code, Details } from "../../diagnostics/catalogue/index.ts";

/** Warns at the place where a node of the IR was written. */
export type Warn = <C extends Code>(code: C, node: object, ...details: Details<C>) => void;
