import { icons } from "@iconify-json/game-icons";
import { expect, test } from "vitest";

test("compiler/icon-names.ts is current", async () => {
  const lines = Object.keys(icons.icons)
    .sort()
    .join(" ")
    .match(/\S.{0,98}(?= |$)/g);
  const text = `// The icons of game-icons.net. tests/compiler/icon-names.test.ts writes this file.
const NAMES = \`\n${lines.join("\n")}\`;

export const ICON_NAMES: ReadonlySet<string> = new Set(NAMES.trim().split(/\\s/));
`;
  await expect(text).toMatchFileSnapshot("../../compiler/icon-names.ts");
});
