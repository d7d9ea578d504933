import type { Token } from "../../grammar/token.ts";
import type { Ability, Character } from "../../ir/saga/character.ts";
import { titleOf } from "../context.ts";
import { nameIn, numberIn, type Block } from "./block.ts";

export type Face = Pick<Character, "id" | "title" | "prose">;

function abilitiesOf(block: Block): Ability[] {
  const abilities = new Map<string, Ability>();
  for (const phrase of block.all("abilities", "ability")) {
    const add = (name: Token): void => {
      const id = name.value;
      if (abilities.has(id)) block.context.reporter.report("saga-name-taken", name, id);
      block.context.abilities.add(id);
      const title = titleOf({ name, title: phrase.texts[0]?.value ?? null });
      abilities.set(id, { id, title, ap: numberIn(phrase), core: !phrase.words.includes("core") });
    };
    phrase.names.forEach(add);
  }
  return [...abilities.values()];
}

export function lowerCharacter(block: Block, face: Face): Character {
  const people = block.needed("people PEOPLE", "people", "stateless");
  return {
    ...face,
    people: people?.key === "people" ? nameIn(people).value : null,
    rank: block.number(block.needed("rank 2", "rank")) ?? 0,
    ap: block.number(block.needed("ap 40", "ap", "apAfter")) ?? 0,
    ordinary: block.one("ordinary") !== undefined,
    traits: block.all("traits").flatMap(({ names }) => names.map(({ value }) => value)),
    abilities: abilitiesOf(block),
    effects: block.all("effect").map(({ texts, words }) => ({
      text: texts[0]?.value ?? "",
      self: !words.includes("itself"),
    })),
  };
}
