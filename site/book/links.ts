import { fileName } from "../publish/names.ts";

export type DeclarationKind =
  "scene" | "interlude" | "opponent" | "companion" | "card" | "character" | "handout";

/** The HTML id of a declaration. For a scene or an interlude it is also the name of its page. */
export const anchorOf = (kind: DeclarationKind, id: string): string => `${kind}-${fileName(id)}`;

/** The HTML id of a `when` of the margin, counted from 1. They are on the contents page. */
export const standingRuleAnchor = (rule: number): string => `standing-rule-${rule}`;

const APPENDIX_OF = {
  opponent: "opponents",
  companion: "opponents",
  card: "cards",
  character: "cast",
  handout: "handouts",
};

/** Where a declaration is, from any page of the book. */
export function bookUrl(kind: DeclarationKind, id: string): string {
  const name = anchorOf(kind, id);
  if (kind === "scene" || kind === "interlude") return `${name}.html`;
  return `${APPENDIX_OF[kind]}.html#${name}`;
}
