import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../cli/program.ts";
import { ROOT } from "../../scripts/fresh.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the public names are those of the snapshot, from which none may ever be taken", async () => {
  const names = [
    ...Object.keys(JSON.parse(read("package.json")).exports).map((path) => `entry ${path}`),
    ...Object.keys(await import("tableread")).map((name) => `value ${name}`),
    ...[...read("index.ts").matchAll(/export type \{([^}]*)\}|\btype (\w+)/g)]
      .flatMap(([, list, one]) => (list ?? one).match(/\w+/g))
      .map((name) => `type ${name}`),
    ...createProgram().commands.flatMap((command) => [
      `command ${command.name()}`,
      ...command.options.map(({ long }) => `command ${command.name()} ${long}`),
    ]),
  ];
  await expect(`${names.sort().join("\n")}\n`).toMatchFileSnapshot("../fixtures/public-names.txt");
});
