import type { Content } from "../../../publish/files.ts";
import { startWorker } from "../parts.ts";
import { WORDS } from "../words.ts";

/** A zip or a document, and the pictures that were chosen with it. */
export interface OpeningRequest {
  name: string;
  bytes: Uint8Array;
  pictures: Map<string, Uint8Array>;
}

export interface Opened {
  files: Map<string, Content>;
  /** The folder that the files were in, or nothing. */
  folder: string;
  /** For an imported document, how many places in the draft are marked as still to do. */
  todos?: number;
}

export type OpeningAnswer = Opened | { refusal: string };

/** Unpacks or imports in a worker. Null if it was stopped. */
export async function openInWorker(
  request: OpeningRequest,
  signal: AbortSignal,
): Promise<Opened | null> {
  const worker = await startWorker("openingWorker");
  const answer = await new Promise<OpeningAnswer | null>((resolve) => {
    if (signal.aborted) resolve(null);
    signal.addEventListener("abort", () => resolve(null));
    worker.onmessage = ({ data }: MessageEvent<OpeningAnswer>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ refusal: WORDS.openingFailed });
    };
    worker.postMessage(request);
  });
  worker.terminate();
  if (answer && "refusal" in answer) throw new Error(answer.refusal);
  return answer;
}
