import { expect, test } from "vitest";
import { blocksOf as compilersBlocks } from "../../compiler/blocks.ts";
import { SKILL_WORDS } from "../../grammar/words.ts";
import { skill } from "../../ir/terms.ts";
import { blocksOf, blocksOfOwner, ownersOf, walk } from "../../runtime/game/walk.ts";
import { adventuresIn, compileProjectFile } from "../support/scripts.ts";

// The import table keeps these from being shared.

test("the grammar knows the IR's skills", () => {
  expect(SKILL_WORDS).toEqual(skill.options);
});

test("the compiler and the runtime find the same statements under each statement", () => {
  const places = (blocks) => new Set(blocks.flat().filter(({ kind }) => kind !== "text"));
  const kinds = new Set();
  for (const path of [...adventuresIn("adventures"), ...adventuresIn("docs/cookbook")]) {
    for (const block of ownersOf(compileProjectFile(path)).flatMap(blocksOfOwner))
      walk(block, (statement) => {
        kinds.add(statement.kind);
        expect(places(compilersBlocks(statement))).toEqual(places(blocksOf(statement)));
      });
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["combat", "conversation", "shop", "table"]));
});
