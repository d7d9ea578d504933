// The project as a job sees it.
import { check } from "../../../../../analysis/check.ts";
import type { Compilation } from "../../../../../compiler/compilation.ts";
import type { Host } from "../../../../../compiler/host.ts";
import { STANDARD_FILE } from "../../../../../compiler/script.ts";
import type { Adventure } from "../../../../../ir/adventure.ts";
import type { BuiltFiles } from "../../../../publish/files.ts";
import type { Work } from "../../../../publish/source.ts";
import type { Place } from "../props.ts";
import { WORDS } from "../words.ts";

export interface Progress {
  text: string;
  /** From 0 to 1, if the amount of work is known. */
  share?: number;
}

export interface JobContext {
  entry: string;
  host: Host;
  built(): Promise<BuiltFiles>;
  report(progress: Progress): void;
}

/** Why the project as it stands gives a job nothing to work on. */
export interface Refusal {
  message: string;
  hint: string;
  place?: Place | null;
  /** Of a script with errors: where each scene now starts, by its id. */
  scenes?: Map<string, Place>;
}

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** Null for what the author has not written, such as a card of the standard library. */
export function placeAt(span: Place | undefined): Place | null {
  return span && span.file !== STANDARD_FILE ? { file: span.file, line: span.line } : null;
}

function refusalOf({ diagnostics, symbols }: Compilation): Refusal | null {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (!errors[0]) return null;
  const scenes = symbols.filter((each) => each.namespace === "scene" && each.role === "definition");
  return {
    message: WORDS.job.faults(errors.length),
    hint: errors[0].message,
    place: placeAt(errors[0]),
    scenes: new Map(scenes.map(({ id, span }) => [id, span])),
  };
}

/** The project's adventure or saga, checked as the command checks it. */
export function loadWork({ entry, host }: JobContext): Work {
  const compilation = check(entry, host);
  const refusal = refusalOf(compilation);
  if (refusal) throw new Refused(refusal);
  const readImage = (path: string): Uint8Array => {
    const content = host.read(path);
    if (typeof content === "string") return new TextEncoder().encode(content);
    if ("failure" in content) throw new Error(`Cannot read ${path}.`);
    return content;
  };
  return { ...compilation, entry, readImage };
}

export type AdventureWork = Work & { adventure: Adventure };

export function loadAdventure(context: JobContext): AdventureWork {
  const work = loadWork(context);
  if (!work.adventure) throw new Refused({ message: WORDS.job.sagaOnly, hint: WORDS.job.sagaHint });
  return { ...work, adventure: work.adventure };
}

export function loadPlayable(context: JobContext): AdventureWork {
  const work = loadAdventure(context);
  if (work.adventure.heroes.length === 0)
    throw new Refused({ message: WORDS.job.noHero, hint: WORDS.job.noHeroHint });
  return work;
}
