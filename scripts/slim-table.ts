import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync, type BuildOptions, type Plugin } from "esbuild";
import { minifySync, parseSync } from "rolldown/utils";
import { withArrows } from "./slim-functions.ts";
import { ROOT } from "./fresh.ts";

/** In the order of `topic`'s arguments. */
const LANGUAGES = ["en", "de"];

export const SMALL_ZOD = { "zod/mini": join(ROOT, "site/table/storage/small-zod.ts") };

/** Turns each `topic(en, de)` of a file into a topic that has the words of one language. */
function withOneLanguage(path: string, language: number): string {
  let source = readFileSync(path, "utf8");
  for (const node of parseSync(path, source).program.body.toReversed()) {
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : null;
    const call = declaration?.type === "VariableDeclaration" && declaration.declarations[0]?.init;
    if (!call || call.type !== "CallExpression" || !source.startsWith("topic", call.start))
      continue;
    const words = call.arguments[language];
    if (!words) continue;
    const kept = `/* @__PURE__ */ ((words) => () => words)(${source.slice(words.start, words.end)})`;
    source = source.slice(0, call.start) + kept + source.slice(call.end);
  }
  return source;
}

/** Patterns for fields of the app and of Preact that are never stored, sent or named in a string. */
export const INNER = [
  "desk|safely|adopt|trouble|crash|forget|exported|commit|notePointer|isStale|holds|namespace",
  "offerUpdate|refusal|schemas|shortcut|script|question|markNumbers|cardLines|sceneBodies",
  "partyDice|partyScope|listener|leftBehind|revives|gifts|improvisers|buyers|debounceRendering|defaultProps",
  "component(Will|Did)[A-Za-z]+|getDerivedState[A-Za-z]+|shouldComponentUpdate|getChildContext",
  "getSnapshotBeforeUpdate|contextType|forceUpdate|setState|vnode|diffed|Provider|Consumer",
  "nodes|owners|numbers|spare|trace|readings|extras|weapons|among|candidates|powers|score|sceneId",
  "dropped|notice|showing|secrets|entrants|verdict|chance|closes|arm|touch|answered",
  "theHero|theOpponent|live|aims|acted|rounded|more|later|handOver|joins|hits|needs|story|moveUp",
  "partySize|cardKind|fail|game|slot|step|advice|welcome|changedCounters|shape|write|view|export|import",
  "show|here|changed|resume|begin|props|least|member|extra|before|folder",
];

/** Renames the inner fields, and each key of the catalogue that stands nowhere but in its topic and in `w.KEY` or the like. */
function withShortKeys(code: string): string {
  const tally = (pattern: RegExp): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const [name] of code.matchAll(pattern)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  };
  const everywhere = tally(/\w+/g);
  const defined = tally(/(?<= )\w+(?=: )/g);
  const keys = [...tally(/(?<=\b(?:w|l|b|words)\d*\.)\w+/g)]
    .filter(([key, reads]) => defined.get(key) === 1 && everywhere.get(key) === reads + 1)
    .map(([key]) => key);
  const mangleProps = new RegExp(`^(${[...keys, ...INNER].join("|")})$`);
  return transformSync(code, { mangleProps, charset: "utf8" }).code;
}

const slimming = (language: number): Plugin => ({
  name: "slim-table",
  setup(build) {
    build.onLoad({ filter: /table[\\/]words[\\/]\w+\.ts$/ }, ({ path }) => ({
      contents: withOneLanguage(path, language),
      loader: "ts",
    }));
    // Calls of `h` are shorter than those of the automatic JSX runtime.
    build.onLoad({ filter: /\.tsx$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "/** @jsxImportSource preact */",
        '/** @jsxRuntime classic @jsx _h @jsxFrag _F */ import { h as _h, Fragment as _F } from "preact";',
      ),
      loader: "tsx",
    }));
    // This minifier drops more dead code than esbuild's, and its names compress better.
    build.onEnd(({ outputFiles = [] }) => {
      for (const file of outputFiles.filter(({ path }) => path.endsWith(".js"))) {
        const { code } = minifySync(file.path, withArrows(withShortKeys(file.text)), {
          compress: { target: "es2022" },
        });
        // The byte-order mark has it read as UTF-8, whatever encoding a host claims.
        file.contents = Buffer.from(`\ufeff${code}`);
      }
    });
  },
});

/** The play page's script once for each language, as apps/table.LANGUAGE.js, within its budget. */
export function tableBuilds(browser: BuildOptions): BuildOptions[] {
  return LANGUAGES.map((language, index) => ({
    ...browser,
    entryPoints: { [`apps/table.${language}`]: "./site/apps/table.ts" },
    minify: false,
    charset: "utf8",
    alias: SMALL_ZOD,
    // A schema that uses more of zod than the stand-in has must fail the build, and not the page.
    logOverride: { "import-is-undefined": "error" },
    loader: { ".css": "empty" },
    plugins: [slimming(index)],
  }));
}
