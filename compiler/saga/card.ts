import type { Requirement, SagaCard } from "../../ir/saga/card.ts";
import { benefit } from "../../ir/saga/terms.ts";
import { nameIn, numberIn, type Block, type Written } from "./block.ts";
import type { Face } from "./character.ts";
import { placed, refer, type SagaContext } from "./context.ts";

const SUBJECTS = ["people", "trait", "ability", "character"] as const;

function requirementOf(context: SagaContext, phrase: Written): Requirement {
  const kind = SUBJECTS.find((subject) => phrase.words.includes(subject));
  if (!kind) return { kind: "rank", least: numberIn(phrase) };
  const names = phrase.names.map((name) =>
    kind === "character" ? refer(context, kind, name) : name.value,
  );
  return { kind, names, wanted: !phrase.words.includes("not") };
}

export function lowerCard(block: Block, kind: SagaCard["kind"], named: Face): SagaCard {
  const { context } = block;
  const acting = block.one("actsAs");
  const face = {
    ...named,
    requirements: block
      .all("needsRank", "needs")
      .map((phrase) => placed(context, requirementOf(context, phrase), phrase.first, phrase.last)),
    actsAs: acting ? context.adventureCard(nameIn(acting)) : null,
  };
  switch (kind) {
    case "experience":
      return {
        kind,
        ...face,
        ap: block.number(block.needed("ap 6", "ap", "apAfter")) ?? 0,
        recovery: block.number(block.needed("recovery 3", "recovery")) ?? 0,
        exploit: block.needed('exploit "Text"', "exploit")?.texts[0]?.value ?? "",
        copies: block.number(block.one("copies"), 1) ?? 1,
      };
    case "artifact": {
      const ap = block.number(block.one("ap", "apAfter"));
      const sale = block.one("price", "unsold");
      return {
        kind,
        ...face,
        ap,
        price: sale?.key === "unsold" ? null : (block.number(sale) ?? ap),
      };
    }
    case "spell": {
      const intensity = block.number(block.one("intensity")) ?? 1;
      return { kind, ...face, ap: block.number(block.one("ap", "apAfter")), intensity };
    }
    case "service":
      return {
        kind,
        ...face,
        price: block.number(block.needed("price 3 xp", "price")) ?? 0,
        grants: block.all("grants").flatMap(({ words }) => benefit.safeParse(words[1]).data ?? []),
      };
  }
}
