import * as z from "zod/mini";
import { condition, type Condition } from "./condition.ts";
import { formula, type Formula } from "./formula.ts";
import { count, id } from "./terms.ts";

const rolled = z.object({ kind: z.literal("rolled") });
type Rolled = z.infer<typeof rolled>;

export function isRolled(value: Formula | Rolled): value is Rolled {
  return typeof value === "object" && value.kind === "rolled";
}

const leaf = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["break", "rule"]) }),
  z.object({ kind: z.literal("code"), text: z.string() }),
  // The path is relative to the adventure's folder, with forward slashes.
  z.object({ kind: z.literal("image"), path: z.string(), alt: z.string() }),
  // `{hero}`, `{opponent}` and `{heroes x 2}`, which the runtime fills in.
  z.object({ kind: z.enum(["hero", "opponent"]) }),
  // `{toll "penny", "pence"}` has forms, in the order of the language's plural categories.
  z.object({
    kind: z.literal("number"),
    // `{rolled}` is the amount of the last line with dice.
    value: z.union([formula, rolled]),
    forms: z.optional(z.array(z.string()).check(z.minLength(1))),
  }),
  // `{culprit}`: the title of the variable's value.
  z.object({ kind: z.literal("variable"), variable: id }),
]);

const container = z.enum([
  "paragraph",
  "heading",
  "quote",
  "item",
  "row",
  "cell",
  "emphasis",
  "strong",
]);
/** For each column of a table. Null is the side on which lines start. */
const align = z.array(z.nullable(z.enum(["center", "right"])));

export type ProseNode =
  | string
  | z.infer<typeof leaf>
  | { kind: z.infer<typeof container>; children: Prose }
  | { kind: "list"; start: number | null; children: Prose }
  // `{if …}…{else}…{end}`. Its branches hold what could stand in its place: words, or paragraphs.
  | { kind: "if"; condition: Condition; children: Prose; otherwise: Prose }
  // The first row is the head.
  | { kind: "table"; align: z.infer<typeof align>; children: Prose }
  // A link to a file of the author's has a path, as a picture does.
  | { kind: "link"; url: string; path?: string | undefined; children: Prose };

/** Allowed Markdown as a tree. At the top it holds paragraphs, headings, quotes, lists, tables and rules. */
export type Prose = ProseNode[];

export const prose: z.ZodMiniType<Prose> = z.lazy(() =>
  z.array(
    z.union([
      z.string(),
      z.discriminatedUnion("kind", [
        leaf,
        z.object({ kind: container, children: prose }),
        z.object({ kind: z.literal("list"), start: z.nullable(count), children: prose }),
        z.object({ kind: z.literal("if"), condition, children: prose, otherwise: prose }),
        z.object({ kind: z.literal("table"), align, children: prose }),
        z.object({
          kind: z.literal("link"),
          url: z.string(),
          path: z.optional(z.string()),
          children: prose,
        }),
      ]),
    ]),
  ),
);

/** A title as it was written and, if it has braces to fill in, as words and placeholders. */
export const titled = { title: z.string(), titleProse: z.optional(prose) };
export type Titled = z.infer<z.ZodMiniObject<typeof titled>>;

/** Read-aloud text (`>`) or a note for the narrator (`!`). */
export const passage = z.object({
  kind: z.literal("text"),
  aloud: z.boolean(),
  prose,
  // `vane says`: a character or, failing that, a companion or an opponent.
  speaker: z.optional(id),
});
export type Passage = z.infer<typeof passage>;
