import type { PanelProps } from "../props.ts";
import type { Progress } from "./project.ts";
import type { JobName, Message, OptionsOf, Outcome, Request, ResultOf } from "./protocol.ts";

const NEEDS_BUILT_FILES: readonly string[] = ["game", "preview", "zip"];

const blobs = new WeakMap<Uint8Array, Blob>();

function sendable(file: string | Uint8Array): string | Blob {
  if (typeof file === "string") return file;
  const blob = blobs.get(file) ?? new Blob([file as BlobPart]);
  blobs.set(file, blob);
  return blob;
}

let builtPack: Promise<Blob | null> | undefined;

/** The page fetches it, because a worker may have started before the studio was stored for offline use. */
async function fetchBuiltPack(url: string): Promise<Blob | null> {
  const pack = await (builtPack ??= fetch(url)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null));
  if (!pack) builtPack = undefined;
  return pack;
}

export type Project = Pick<PanelProps, "files" | "entry" | "assets">;

interface Run {
  finish(outcome: Outcome<unknown>): void;
  onProgress(progress: Progress): void;
}

/** Runs jobs in a worker of its own. Every run comes to an outcome, whatever becomes of the worker. */
export class Runner {
  private worker: Worker | null = null;
  private current: Run | null = null;

  /** Stops the job that is running, if there is one. */
  run<Name extends JobName>(
    job: Name,
    options: OptionsOf<Name>,
    { files, entry, assets }: Project,
    onProgress: Run["onProgress"],
  ): Promise<Outcome<ResultOf<Name>>> {
    if (this.current) this.stop();
    return new Promise((resolve) => {
      const run = { finish: resolve as Run["finish"], onProgress };
      this.current = run;
      const send = async (): Promise<void> => {
        const worker = (this.worker ??= this.start(assets["panel-worker.js"] ?? ""));
        const isNeeded = NEEDS_BUILT_FILES.includes(job);
        const built = isNeeded ? await fetchBuiltPack(assets["built.zip"] ?? "") : null;
        if (this.current !== run) return;
        if (isNeeded && !built) return this.end({ kind: "not-fetched" });
        const sent = new Map([...files].map(([path, file]) => [path, sendable(file)]));
        worker.postMessage({ job, options, entry, files: sent, built } satisfies Request<Name>);
      };
      send().catch((error: unknown) => this.end({ kind: "failed", error: String(error) }));
    });
  }

  /** Ends the worker, and with it any job. */
  stop(): void {
    this.end({ kind: "stopped" });
  }

  private end(outcome: Outcome<unknown>): void {
    this.worker?.terminate();
    this.worker = null;
    this.finish(outcome);
  }

  private finish(outcome: Outcome<unknown>): void {
    this.current?.finish(outcome);
    this.current = null;
  }

  private start(url: string): Worker {
    const worker = new Worker(url);
    const died = (): void => {
      if (this.worker === worker) this.end({ kind: "died" });
    };
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (this.worker !== worker) return;
      if (data.kind === "alive") navigator.locks.request(data.lock, died).catch(() => {});
      else if (data.kind === "progress") this.current?.onProgress(data.progress);
      else this.finish(data);
    };
    worker.onmessageerror = died;
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    return worker;
  }
}
