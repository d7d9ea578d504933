import { type Release, runWorker, type WorkerScope } from "../table/offline/worker.ts";

declare const release: Release;

runWorker(globalThis as unknown as WorkerScope, release);
