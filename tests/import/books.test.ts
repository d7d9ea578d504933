// The sample books against their answer keys, which are model-labelled.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOOKS, draftOfFile, statementsIn } from "./drafts.ts";

const FIRST = join(BOOKS, "first");

test.each(readdirSync(FIRST).filter((name) => /\.(md|txt|docx|twee|html)$/.test(name)))(
  "%s has the statements of its key, and no others",
  async (name) => {
    const key = JSON.parse(readFileSync(join(FIRST, name.replace(/\w+$/, "key.json")), "utf8"));
    const { script, errors } = await draftOfFile(join(FIRST, name));
    expect(errors).toEqual([]);
    const lines = statementsIn(script).map((line) => line.trim());
    expect(lines.filter((line) => line.startsWith("challenge"))).toEqual(key.challenges);
    expect(lines.filter((line) => /^fight | (gains|loses) /.test(line))).toEqual(key.amounts);
    const opponents = [...script.matchAll(/^opponent \S+ "(.*)"\n((?: .*\n)*)/gm)].map(
      ([, title, body]) => [
        title,
        statementsIn(body).map((line) => line.trim().replace(/ ".*/, "")),
      ],
    );
    expect(Object.fromEntries(opponents)).toEqual(key.opponents);
  },
);
