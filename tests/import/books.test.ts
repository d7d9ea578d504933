// The sample books against their answer keys, which are model-labelled.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOOKS, draftOfFile, statementsIn, wordsIn } from "./drafts.ts";

const [FIRST, AFRESH] = [join(BOOKS, "first"), join(BOOKS, "afresh")];
const booksIn = (folder) =>
  readdirSync(folder).filter((name) => /\.(md|txt|docx|twee|html)$/.test(name));
const keyOf = (path) => JSON.parse(readFileSync(path.replace(/\w+$/, "key.json"), "utf8"));
const opponentsIn = (script) =>
  [...script.matchAll(/^opponent \S+ "(.*)"\n((?: .*\n)*)/gm)].map(([, title, body]) => [
    title,
    statementsIn(body).map((line) => line.trim().replace(/ ".*/, "")),
    body,
  ]);

test.each(booksIn(FIRST))("%s has the statements of its key, and no others", async (name) => {
  const key = keyOf(join(FIRST, name));
  const { script, errors } = await draftOfFile(join(FIRST, name));
  expect(errors).toEqual([]);
  const lines = statementsIn(script).map((line) => line.trim());
  expect(lines.filter((line) => line.startsWith("challenge"))).toEqual(key.challenges);
  expect(lines.filter((line) => /^fight | (gains|loses) /.test(line))).toEqual(key.amounts);
  expect(Object.fromEntries(opponentsIn(script))).toEqual(key.opponents);
});

/** These keys give the average of damage that is dice, rounded down as the books do. */
function average(amount) {
  const [, count, sides, bonus = 0] = /^(\d*)d(\d+)(?: \+ (\d+))?$/.exec(amount) ?? [];
  return sides
    ? String(Math.floor(((count || 1) * (Number(sides) + 1)) / 2) + Number(bonus))
    : amount;
}

test.each(booksIn(AFRESH))(
  "%s has the challenges and stat blocks of its key, and no others",
  async (name) => {
    const { script, errors } = await draftOfFile(join(AFRESH, name));
    expect(errors).toEqual([]);
    const challenges = [
      ...script.matchAll(/^ *challenge (?:(one|each|joint) )?(.*) \[(.*)\]/gm),
    ].map(([, kind = "one", skills, target]) => ({ kind, skills: skills.split(" or "), target }));
    const statBlocks = opponentsIn(script).map(([title, lines, body]) => {
      const [, bonus, attack = null, vs = null, damage = null, defense, stamina] =
        /^(?:attack (12 \+ )?(.*) vs (.*?)(?:-skill)?, damage (.*);)?defense (.*), stamina (.*)$/.exec(
          lines.join(";").replace(/[[\]]/g, ""),
        );
      return {
        name: title,
        attack,
        vs: bonus || body.includes("names no skill") ? null : vs,
        damage: average(damage),
        defense,
        stamina,
      };
    });
    const key = keyOf(join(AFRESH, name));
    expect(statBlocks).toEqual(key.statBlocks);
    expect(challenges).toEqual(
      key.challenges
        .filter(({ isMissed }) => !isMissed)
        .map(({ kind, skills, target }) => ({ kind, skills, target })),
    );
    for (const { alternative } of key.challenges.filter((one) => one.alternative))
      expect(script).toMatch(new RegExp(`looks like a challenge.*\n.*DC ${alternative.target}`));
  },
);

const MARKUP =
  /<!--.*?-->|<style>[^]*?<\/style>|\]\(.*?\)|\[!\w+\]|\[\[[^[\]|]*\||!\[\[.*?\]\]|\{\{[\w,]+|^\\\w+|^title:|^```\w+|(?<=\w)-\n\w+|\w+(?=-\n)/gm;

test.each(
  [FIRST, AFRESH].flatMap((folder) =>
    booksIn(folder)
      .filter((name) => /\.(md|txt)$/.test(name))
      .map((name) => [name, folder]),
  ),
)("every word of %s is in its draft", async (name, folder) => {
  const kept = new Set(wordsIn((await draftOfFile(join(folder, name))).script));
  const words = wordsIn(readFileSync(join(folder, name), "utf8").replace(MARKUP, " "));
  expect(words.filter((word) => !kept.has(word))).toEqual([]);
});
