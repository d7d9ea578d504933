import { expect, test } from "vitest";
import { check, memoryHost } from "../../index.ts";

test("check warns of each TODO comment that is not silenced, in any file", () => {
  const scene = [
    'scene start "// TODO(import): a title"',
    "  // TODO(import): Swim.",
    "  > // TODO(import): text",
    "  // TODO: my own",
    "  // ignore import-todo",
    "  // TODO(import): Later.",
    "  end victory //TODO(import): Really?",
  ];
  const host = memoryHost({
    "a.adv": 'adventure "A"\nuse standard\nuse "b.adv"',
    "b.adv": scene.join("\n"),
  });
  expect(check("a.adv", host).diagnostics).toMatchObject([
    {
      code: "import-todo",
      severity: "warning",
      file: "b.adv",
      line: 2,
      column: 6,
      message: "Importing left something to do here: Swim.",
    },
    { code: "import-todo", line: 7, message: "Importing left something to do here: Really?" },
  ]);
});
