import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import * as fc from "fast-check";
import { parseSync, Visitor } from "rolldown/utils";
import { expect, test } from "vitest";
import { storedParts } from "../../../ir/stored.ts";
import { packHeroes } from "../../../runtime/saves/hero-file.ts";
import { newSession, play } from "../../../runtime/saves/session.ts";
import { ROOT } from "../../../scripts/fresh.ts";
import { INNER, SMALL_ZOD } from "../../../scripts/slim-table.ts";
import { planSite } from "../../../site/publish/plan.ts";
import { adventureAt, EVERY_STEP } from "../../support/table.ts";
import { PARTY, STEPS } from "./every-step.ts";

const adventure = adventureAt(EVERY_STEP);

test.each(["en", "de"])("the play page has at most 60 kB of gzipped script in %s", (language) => {
  const { folders } = planSite({
    adventures: [{ adventure: { ...adventure, language }, images: new Map() }],
  });
  const { folder, files } = folders.at(-1);
  const scripts = ["page.js", "table.js"].map((name) => files.get(folder.assets[name]));
  const size = scripts.reduce((sum, script) => sum + gzipSync(script, { level: 9 }).length, 0);
  expect(size).toBeLessThanOrEqual(60_000);
});

async function bundled(contents: string, options = {}) {
  const stdin = { contents, resolveDir: ROOT };
  return build({ stdin, bundle: true, write: false, metafile: true, outdir: "x", ...options });
}

test("the play page ships neither parser nor compiler", async () => {
  const { metafile } = await bundled('import "./site/apps/table.ts"');
  const inputs = Object.keys(metafile.inputs).join("\n");
  expect(inputs).toContain("runtime/game/answer.ts");
  expect(inputs).not.toMatch(/^(grammar|compiler|analysis)\/|chevrotain|remark/m);
  expect(readFileSync(join(ROOT, "dist/apps/table.en.js"), "utf8")).not.toContain("Nachlegen");
});

test("the build renames no field that is stored, sent or read from an adventure", () => {
  const keysIn = (pattern: string, type: string) =>
    globSync(pattern, { cwd: ROOT }).flatMap((path) => {
      const keys: string[] = [];
      const { program } = parseSync(path, readFileSync(join(ROOT, path), "utf8"));
      new Visitor({ [type]: ({ key }) => void keys.push(key.name) }).visit(program);
      return keys;
    });
  const kept = [
    ...keysIn("{ir/*,runtime/saves/*-schema}.ts", "Property"),
    ...keysIn("runtime/{views/*,saves/format,game/answers}.ts", "TSPropertySignature"),
    ...keysIn(
      "site/table/{screen/showing,storage/slot,preferences,console/tips}.ts*",
      "TSPropertySignature",
    ),
  ];
  expect(kept).toEqual(expect.arrayContaining(["blows", "rollers", "chunks"]));
  expect(kept.filter((key) => new RegExp(`^(${INNER.join("|")})$`).test(key))).toEqual([]);
});

test("the stand-in for zod takes and refuses just what zod does", async () => {
  const source = `
    import { storedParts } from "./ir/stored.ts";
    import { readHeroFile } from "./runtime/saves/hero-file.ts";
    import { saveSchemas } from "./runtime/saves/save-schema.ts";
    const { save } = saveSchemas(storedParts);
    export function verdicts(data) {
      let read = "refused";
      try { read = save.parse(data); } catch {}
      return [read, readHeroFile(data, storedParts)];
    }`;
  const [real, small] = await Promise.all(
    [{}, SMALL_ZOD].map(async (alias) => {
      const { outputFiles } = await bundled(source, { alias, globalName: "made" });
      return new Function(`${outputFiles[0].text}; return made.verdicts`)();
    }),
  );
  let session = newSession(adventure, { party: PARTY, paced: true }, storedParts);
  const samples = [];
  for (const { answer } of STEPS) {
    session = play(session, answer);
    samples.push({ ...session.save, journal: session.save.journal.slice(-1), cursor: 1 });
  }
  const heroes = packHeroes(session.game).file;
  expect(small(session.save)[0]).toEqual(session.save);
  expect(small(heroes)[1]).toEqual({ file: heroes });

  const holders = (data) =>
    typeof data === "object" && data ? [data, ...Object.values(data).flatMap(holders)] : [];
  const odd = fc.constantFrom(undefined, null, -2, 0, 1.5, 2 ** 53, "", "text", true, [], {}, [0]);
  const sample = fc.oneof(fc.constantFrom(...samples), fc.constant(heroes));
  fc.assert(
    fc.property(sample, fc.nat(), fc.nat(), odd, (whole, where, which, value) => {
      const data = JSON.parse(JSON.stringify(whole));
      const all = holders(data);
      const holder = all[where % all.length];
      const keys = [...Object.keys(holder), Array.isArray(holder) ? holder.length : "extra"];
      holder[keys[which % keys.length]] = value;
      expect(small(data)).toEqual(real(data));
    }),
    { seed: 4, numRuns: 600 },
  );
});
