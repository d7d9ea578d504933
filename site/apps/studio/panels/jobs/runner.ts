import type { PanelParts } from "../../../../publish/studio-panels.ts";
import { loadPart } from "../../parts.ts";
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

const partBlobs = new Map<keyof PanelParts, Blob>();
let workerUrl: string | undefined;

async function partAsBlob(name: keyof PanelParts): Promise<Blob> {
  const text = await loadPart(name);
  const blob = partBlobs.get(name) ?? new Blob([text], { type: "text/javascript" });
  partBlobs.set(name, blob);
  return blob;
}

export type Project = Pick<PanelProps, "files" | "entry">;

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
    { files, entry }: Project,
    onProgress: Run["onProgress"],
  ): Promise<Outcome<ResultOf<Name>>> {
    if (this.current) this.stop();
    return new Promise((resolve) => {
      const run = { finish: resolve as Run["finish"], onProgress };
      this.current = run;
      const send = async (): Promise<void> => {
        const parts = await Promise.all([
          partAsBlob("panelWorker"),
          NEEDS_BUILT_FILES.includes(job) ? partAsBlob("builtFiles") : null,
        ]).catch(() => null);
        if (this.current !== run) return;
        if (!parts) return this.end({ kind: "not-fetched" });
        const [source, built] = parts;
        const worker = (this.worker ??= this.start((workerUrl ??= URL.createObjectURL(source))));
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
