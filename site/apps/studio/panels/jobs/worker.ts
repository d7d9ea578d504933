// The worker in which the panels compile, prove, simulate, tune and build. It does one job at a time.
import { memoryHost } from "../../../../../compiler/host.ts";
import { unpackBuiltFiles } from "../../../../publish/built-pack.ts";
import type { BuiltFiles } from "../../../../publish/files.ts";
import { uniqueName } from "../../../../storage/keys.ts";
import { JOBS } from "./jobs.ts";
import { Refused, type JobContext, type Progress } from "./project.ts";
import type { Message, Outcome, Request } from "./protocol.ts";

const REPORT_EVERY_MS = 100;

const send = (message: Message): void => postMessage(message);
const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

// A browser tells nobody when it ends a worker, but it does free the worker's locks.
const announced = new Promise<void>((resolve) => {
  const lock = `tableread worker ${uniqueName()}`;
  const hold = (): Promise<never> => {
    send({ kind: "alive", lock });
    resolve();
    return new Promise(() => {});
  };
  if (navigator.locks) navigator.locks.request(lock, hold).catch(() => resolve());
  else resolve();
});

let builtFiles: BuiltFiles | undefined;

async function contextOf({ entry, files, built }: Request): Promise<JobContext> {
  const contents: [string, string | Uint8Array][] = [];
  for (const [path, file] of files)
    contents.push([path, typeof file === "string" ? file : await bytesOf(file)]);
  let reported = -Infinity;
  return {
    entry,
    host: memoryHost(Object.fromEntries(contents)),
    built: async () => {
      if (!built) throw new Error("This job was sent no built files.");
      return (builtFiles ??= unpackBuiltFiles(await built.text()));
    },
    report: (progress: Progress) => {
      if (performance.now() - reported < REPORT_EVERY_MS) return;
      reported = performance.now();
      send({ kind: "progress", progress });
    },
  };
}

async function outcomeOf(request: Request): Promise<Outcome<unknown>> {
  await announced;
  const job = JOBS[request.job] as (context: JobContext, options: unknown) => unknown;
  try {
    return { kind: "done", result: await job(await contextOf(request), request.options) };
  } catch (error) {
    if (error instanceof Refused) return { kind: "refused", refusal: error.refusal };
    return { kind: "failed", error: String(error) };
  }
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Request>) =>
    void outcomeOf(data)
      .then(send)
      .catch((error: unknown) => send({ kind: "failed", error: String(error) })),
);
