import type { Adventure } from "../../../ir/adventure.ts";
import type { Formula } from "../../../ir/formula.ts";
import { phraseWords } from "../words/phrases.ts";
import { rulesWords } from "../words/rules.ts";

type Named = "cards" | "opponents" | "companions" | "counters";

/** All that is needed to put a piece of IR into words. */
export interface Phrasing {
  rules: ReturnType<typeof rulesWords>;
  words: ReturnType<typeof phraseWords>;
  /** The title of a card, an opponent, a companion or a counter, if it has one. */
  title(kind: Named, id: string): string | null;
  /** The same, falling back on the id. */
  name(kind: Named, id: string): string;
  /** A formula's value, or null to have it spelt out. */
  value(formula: Formula): number | null;
  /** Whether flags and hidden counters may be named: true for the narrator only. */
  secrets: boolean;
}

export function phrasing(
  adventure: Pick<Adventure, Named | "language">,
  { value = () => null, secrets = false }: Partial<Pick<Phrasing, "value" | "secrets">> = {},
): Phrasing {
  const title: Phrasing["title"] = (kind, id) =>
    adventure[kind].find((each) => each.id === id)?.title ?? null;
  return {
    rules: rulesWords(adventure.language),
    words: phraseWords(adventure.language),
    title,
    name: (kind, id) => title(kind, id) ?? id,
    value,
    secrets,
  };
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
