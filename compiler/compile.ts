import { byPosition, startOf } from "../diagnostics/diagnostic.ts";
import { Reporter } from "../diagnostics/reporter.ts";
import { adventure as schema } from "../ir/adventure.ts";
import { checkEnding } from "./checks/ending.ts";
import { checkHolders } from "./checks/holders.ts";
import { checkNamed } from "./checks/named.ts";
import { checkPlays } from "./checks/plays.ts";
import { checkPartyDown } from "./checks/party-down.ts";
import { blameUse } from "./checks/standard.ts";
import type { Compilation } from "./compilation.ts";
import { Context } from "./context.ts";
import { declare } from "./declare.ts";
import { type Host, memoryHost } from "./host.ts";
import { lowerAdventure } from "./lower/adventure.ts";
import { compileSaga } from "./saga/compile.ts";
import { checkRoots, sagaHeaderOf } from "./saga/roots.ts";
import { readScript, type Script, STANDARD_FILE } from "./script.ts";

/** Compiles the adventure or saga whose main file is `entry`. Faults are diagnostics, never exceptions. */
export function compile(entry: string, host: Host): Compilation {
  const reporter = new Reporter();
  const script = readScript(entry, host, reporter);
  const saga = sagaHeaderOf(script);
  return saga
    ? compileSaga(script, saga, host, reporter, compileAdventure)
    : compileAdventure(script, host, reporter);
}

function compileAdventure(script: Script, host: Host, reporter: Reporter): Compilation {
  const { entry } = script;
  checkRoots(script, reporter);
  const parsed = reporter.errors === 0;
  const context = new Context(entry, host, reporter);
  const adventure = lowerAdventure(context, declare(context, script));
  const resolved = script.complete && context.names.resolve() && !context.isUnresolved;
  const playsValid = checkPlays(context);
  checkHolders(context, adventure);
  checkPartyDown(context, adventure);

  const header = context.spans.get(adventure);
  if (parsed && !header) reporter.report("no-adventure", startOf(entry));
  else if (parsed && header && adventure.scenes.length === 0) reporter.report("no-scenes", header);
  const valid = parsed && resolved && playsValid && !!header && adventure.scenes.length > 0;
  if (parsed && playsValid && header && !reporter.isFull()) checkEnding(context, adventure);
  if (valid && reporter.errors === 0) checkNamed(context, adventure);
  if (reporter.errors === 0)
    for (const name of context.unplayed)
      reporter.report("unreachable-scene", name, name.value, true);

  const rulesAt = adventure.rules && context.spans.get(adventure.rules);
  const hasOwnRules = !!rulesAt && rulesAt.file !== STANDARD_FILE;

  // The parsed copy is discarded, because `spans` is keyed by node identity.
  if (reporter.errors === 0 && !host.trees) schema.parse(adventure);
  return {
    adventure: reporter.errors === 0 ? adventure : null,
    draft: valid && !reporter.isFull() ? adventure : null,
    diagnostics: blameUse(script, reporter.diagnostics, hasOwnRules).sort(byPosition),
    sources: script.sources,
    spans: context.spans,
    valueSpans: context.valueSpans,
    images: [...context.images],
    ...(context.styleFile !== null && { styleFile: context.styleFile }),
    symbols:
      context.copies.characters > 0 ? context.names.distinctSymbols() : context.names.symbols,
  };
}

/** The name under which `compileText` knows its text. */
const TEXT_FILE = "story.adv";

/** Compiles a script that is not on a disk. `files` holds what it uses, pictures included. */
export function compileText(
  text: string,
  files: Record<string, string | Uint8Array> = {},
): Compilation {
  return compile(TEXT_FILE, memoryHost({ ...files, [TEXT_FILE]: text }));
}
