import type { StatementOf } from "../../../../../ir/statement.ts";

// The map and the proof are made apart, perhaps of different drafts. They agree on these names.

export const sceneName = (id: string): string => `scene ${id}`;

export const endingName = ({ result, title }: StatementOf<"end">): string => `${result} ${title}`;
