import type { Syntax } from "../grammar/forms/index.ts";
import type { Heading } from "../grammar/phrases/terms.ts";
import type { Line } from "../grammar/tree.ts";
import type { Namespace } from "./compilation.ts";
import type { Context } from "./context.ts";
import { nounOf, whereIs } from "./names.ts";
import { type Script, STANDARD_FILE } from "./script.ts";

const SHOWN: Namespace[] = ["handout", "map", "place"];
const IN_BRACES: Namespace[] = ["counter", "number", "variable", "total", "phrase"];

/** Kinds that are named in the same places, and so cannot share a name. */
const CLASHES_WITH: Partial<Record<Namespace, Namespace[]>> = {
  companion: ["hero", "opponent"],
  hero: ["companion"],
  opponent: ["companion"],
  counter: IN_BRACES,
  number: IN_BRACES,
  variable: IN_BRACES,
  total: IN_BRACES,
  phrase: IN_BRACES,
  handout: SHOWN,
  map: SHOWN,
  place: SHOWN,
};

function declaredBy(syntax: Syntax | null): (Heading & { namespace: Namespace }) | null {
  switch (syntax?.kind) {
    case "scene":
    case "interlude":
    case "hero":
    case "companion":
    case "opponent":
    case "total":
    case "handout":
    case "map":
    case "place":
      return { namespace: syntax.kind, ...syntax.heading };
    case "ability":
    case "item":
    case "condition":
      return { namespace: "card", ...syntax.heading };
    case "counter-declaration":
      return { namespace: "counter", name: syntax.name, title: syntax.clauses.title ?? null };
    case "number-declaration":
      return { namespace: "number", name: syntax.name, title: null };
    case "variable-declaration":
      return { namespace: "variable", name: syntax.name, title: null };
    case "saga-declaration":
      return syntax.what === "character" ? { namespace: "character", ...syntax.heading } : null;
    case "phrase":
      return { namespace: "phrase", name: syntax.name, title: null };
    default:
      return null;
  }
}

/** Defines every declared name, and returns the declarations that are not overridden. */
export function declare(context: Context, { roots, trees }: Script): Line[] {
  const { names, reporter } = context;
  for (const { lines, diagnostics } of trees) {
    if (diagnostics.length === 0) continue;
    for (const line of lines) {
      const blockSkipped =
        line.syntax === null || !line.form?.in.includes(line.parent?.form?.opens ?? "file");
      if (line.faulty && line.kind === "code") names.mayHaveDefined(line, blockSkipped);
    }
  }
  const dropped = new Set<Line>();
  // The author's valid lines claim their names first.
  const rank = (line: Line): number => (line.file === STANDARD_FILE ? 2 : Number(line.faulty));
  const withPlaces = roots.flatMap((line) =>
    line.syntax?.kind === "map" ? [line, ...line.children] : line,
  );
  for (const line of withPlaces.toSorted((a, b) => rank(a) - rank(b))) {
    const declared = declaredBy(line.syntax);
    if (declared === null) continue;
    const { namespace, name, title } = declared;
    const kind = [namespace, ...(CLASHES_WITH[namespace] ?? [])].find((other) =>
      names.has(other, name.value),
    );
    const earlier = kind && names.all(kind).get(name.value);
    if (earlier && line.file === STANDARD_FILE) {
      dropped.add(line);
      continue;
    }
    if (earlier && !line.faulty) {
      reporter.report("duplicate-name", name, nounOf(kind), name.image, whereIs(earlier, name));
    }
    names.define(namespace, name, "definition", title);
    context.declarations.set(name, line);
  }
  for (const [id, name] of names.all("hero")) {
    const twin = /^(.+)-[2-8]$/.exec(id)?.[1];
    if (twin !== undefined && names.has("hero", twin)) {
      reporter.report(
        "confusing-name",
        name,
        "a hero",
        name.image,
        `that is what a twin of \`${twin}\` is called`,
      );
    }
  }
  return roots.filter((line) => !dropped.has(line));
}
