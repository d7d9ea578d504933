// An `adv` example in the manual may be only a part of a script. It is completed like this:
//
// - Statements are put in a scene.
// - Declarations get whichever of these they lack: an `adventure` line, `use standard`, and a last
//   scene that ends the game.
// - On the pages named in CONTINUED, they are instead added to an earlier example.
//
// An example whose first line is a comment such as `// cast.adv` is also a file of that name for the
// other examples on its page, and so is a style sheet that begins `/* mine.css */`. Pictures need not exist.
import { check } from "../../analysis/check.ts";
import type { Compilation } from "../../compiler/compilation.ts";
import { memoryHost } from "../../compiler/host.ts";
import { parse } from "../../grammar/parse.ts";
import { type Page, pageAt, PAGES } from "./pages.ts";

/** Pages and folders, each with the page whose first example their own examples continue. */
const CONTINUED = {
  "docs/language/playtests.md": "docs/language/playtests.md",
  "docs/language/other-dice.md": "docs/language/other-dice.md",
  "docs/sagas/": "docs/sagas.md",
};

const FILE = "example.adv";

function examplesOn(page: Page): Page["fences"] {
  return page.fences.filter(({ language }) => language === "adv");
}

export function checkOn(page: Page, script: string): Compilation {
  const files = page.fences.flatMap(({ code }) => {
    const name = /^\/[/*] (\S+\.(adv|css))\s/.exec(code)?.[1];
    return name ? [[name, code]] : [];
  });
  const { read } = memoryHost({ ...Object.fromEntries(files), [FILE]: script });
  return check(FILE, { read });
}

function complete(page: Page, code: string): string {
  if (/^saga\b/m.test(code)) return code;
  const hasHeader = /^adventure\b/m.test(code);
  const continued = Object.entries(CONTINUED).find(([path]) => page.path.startsWith(path));
  if (continued && !hasHeader) return `${examplesOn(pageAt(continued[1]))[0]?.code}\n${code}`;
  // An example with a header and a scene looks whole to a reader, so it has to be.
  if (hasHeader && /^scene\b/m.test(code)) return code;

  const isDeclarations = parse(FILE, code).diagnostics.length === 0;
  const script = [
    hasHeader ? "" : 'adventure "Example"\n',
    isDeclarations ? code : `scene example\n${code.replace(/^(?=.)/gm, "  ")}`,
    /^(rules|use standard)\b/m.test(code) ? "" : "use standard\n",
  ].join("");
  const lacksEnding = checkOn(page, script).diagnostics.some((fault) =>
    ["no-scenes", "runs-off-the-end"].includes(fault.code),
  );
  return lacksEnding ? `${script}scene last\n  end victory\n` : script;
}

export const EXAMPLES = PAGES.flatMap((page) =>
  examplesOn(page).map(({ code, line }) => ({
    page,
    place: `${page.path}:${line}`,
    script: complete(page, code),
  })),
);
