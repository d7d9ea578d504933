import type { Adventure } from "../../ir/adventure.ts";
import type { Formula } from "../../ir/formula.ts";
import { blocksOfOwner, ownersOf, walk } from "../../ir/walk.ts";
import { type Words, wordsOf } from "../locales/index.ts";

type Collection = "cards" | "opponents" | "companions" | "counters" | "totals" | "scenes";

export type Which = "each" | "one" | "random";

/** All that is needed to put a piece of IR into words. */
export interface Phrasing {
  adventure: Adventure;
  rules: Words["rules"];
  words: Words["phrases"];
  dice: Words["dice"];
  /** The title of a card, an opponent, a companion, a counter, a total or a scene, if it has one. */
  title(kind: Collection, id: string): string | null;
  /** The same, falling back on the id. */
  name(kind: Collection, id: string): string;
  /** `each Bailiff`, `one opponent`, or the bare name of one who only ever comes alone. */
  opponents(which: Which, id: string | null): string;
  /** A formula's value, or null to have it spelt out. */
  value(formula: Formula): number | null;
  /** Whether flags and hidden counters may be named: true for the narrator only. */
  secrets: boolean;
  /** Whether some heroes may be away, so that `heroes` is not the size of the party. */
  split: boolean;
}

type PhrasingOptions = Partial<Pick<Phrasing, "value" | "secrets" | "split">>;

/** Whether the whole adventure has one `fight` line for this opponent, and it brings just one. */
function comesAlone(adventure: Adventure, opponent: string): boolean {
  const amounts: Formula[] = [];
  for (const block of ownersOf(adventure).flatMap(blocksOfOwner))
    walk(block, (statement) => {
      if (statement.kind === "fight" && statement.opponent === opponent)
        amounts.push(statement.amount);
    });
  return amounts.length === 1 && amounts[0] === 1;
}

/** The value of a named number that is the same for every party that the adventure allows. */
export function constantOf({ party }: Adventure, formula: Formula): number | null {
  if (typeof formula === "number" || formula.kind !== "named") return null;
  const [first = null, ...rest] = formula.values.slice(party.min - 1, party.max);
  return rest.every((value) => value === first) ? first : null;
}

export function phrasing(
  adventure: Adventure,
  { value = () => null, secrets = false, split = false }: PhrasingOptions = {},
): Phrasing {
  const title: Phrasing["title"] = (kind, id) =>
    adventure[kind]?.find((each) => each.id === id)?.title ?? null;
  const { rules, phrases: words, dice } = wordsOf(adventure);
  const name: Phrasing["name"] = (kind, id) => title(kind, id) ?? id;
  return {
    adventure,
    rules,
    words,
    dice,
    title,
    name,
    opponents: (which, id) => {
      if (id && comesAlone(adventure, id)) return name("opponents", id);
      const kind = id && name("opponents", id);
      return which === "random"
        ? words.randomOpponent(kind)
        : words.opponents(which === "each", kind);
    },
    value: (formula) => value(formula) ?? constantOf(adventure, formula),
    secrets,
    split,
  };
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
