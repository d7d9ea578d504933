import { once } from "es-toolkit";
import { parse } from "../../grammar/parse.ts";
import { STANDARD_FILE } from "../script.ts";
import { titleOf } from "../title.ts";
import { STANDARD, STANDARD_SETS } from "./index.ts";

const icons = once(() => {
  const found = new Map<string, string>();
  for (const text of [STANDARD, ...STANDARD_SETS.values()])
    for (const { syntax, parent } of parse(STANDARD_FILE, text).lines) {
      const owner = parent?.syntax;
      if (syntax?.kind === "icon" && owner && "heading" in owner)
        found.set(`${owner.heading.name.value} ${titleOf(owner.heading)}`, syntax.name.value);
    }
  return found;
});

/** The name of the icon of the standard library's declaration with this id and title. */
export function standardIcon({ id, title }: { id: string; title: string }): string | undefined {
  return icons().get(`${id} ${title}`);
}
