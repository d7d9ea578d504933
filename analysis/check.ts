import type { Compilation } from "../compiler/compilation.ts";
import { compile } from "../compiler/compile.ts";
import type { Host } from "../compiler/host.ts";
import { byPosition } from "../diagnostics/diagnostic.ts";
import { dropSilenced } from "../compiler/silence.ts";
import { warnOfTodos } from "../compiler/todo.ts";
import { lint } from "./lints/index.ts";
import { withSagaChecks } from "./saga/checks.ts";

/**
 * Compiles a script and adds the warnings. The command, the editor and the studio all call it.
 */
export function check(entry: string, host: Host): Compilation {
  const compilation = withSagaChecks(compile(entry, host));
  const diagnostics = dropSilenced(
    [...compilation.diagnostics, ...lint(compilation), ...warnOfTodos(compilation.sources)],
    compilation.sources,
  );
  return { ...compilation, diagnostics: diagnostics.sort(byPosition) };
}
