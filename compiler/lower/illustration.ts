// The `picture` and `icon` lines of a declaration.
import { nearWords } from "../../diagnostics/spelling.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Icon, Illustrated } from "../../ir/illustration.ts";
import type { Context } from "../context.ts";
import { ICON_NAMES } from "../icon-names.ts";
import { resolveImage } from "../prose/links.ts";
import { STANDARD_FILE } from "../script.ts";
import { linesOf } from "./lines.ts";

const MOST_SUGGESTIONS = 6;

/** The icons whose names hold all of this one, then those spelt nearly so, then those that share a word. */
function iconsLike(name: string): string[] {
  const words = name.split("-").filter((word) => word.length > 2);
  const shared = (other: string): number => words.filter((word) => other.includes(word)).length;
  const related = [...ICON_NAMES]
    .filter(shared)
    .sort((a, b) => shared(b) - shared(a) || a.length - b.length);
  const holding = related.filter((other) => `-${other}-`.includes(`-${name}-`));
  const likely = new Set([...holding, ...nearWords(name, ICON_NAMES), ...related]);
  return [...likely].slice(0, MOST_SUGGESTIONS);
}

function lowerIcon(context: Context, typed: Token): Icon {
  const name = typed.value.toLowerCase().replaceAll(" ", "-");
  if (!ICON_NAMES.has(name) && !context.line?.faulty && !context.reporter.isFull()) {
    const guesses = iconsLike(name);
    context.report("unknown-icon", typed, typed.value, guesses);
    context.reporter.offerFix(guesses[0]);
  }
  return { name };
}

/**
 * `lineage` is a declaration, and those that it is `like`. The standard library's own declarations get
 * their icons only when a site is built, so that its IR is what it has always been.
 */
export function lowerIllustration(context: Context, lineage: readonly Line[]): Illustrated {
  const found: Illustrated = {};
  const [own] = lineage;
  if (!own || own.file === STANDARD_FILE) return found;
  for (const declaration of lineage.toReversed()) {
    const seen = new Set<string>();
    for (const [line, syntax] of linesOf(context, declaration)) {
      if (syntax.kind !== "picture" && syntax.kind !== "icon") continue;
      context.once(seen, syntax.kind, line);
      if (syntax.kind === "icon") found.icon = lowerIcon(context, syntax.name);
      else {
        const { path } = syntax;
        found.picture = { kind: "image", path: resolveImage(context, path.value, path) };
      }
    }
  }
  return found;
}
