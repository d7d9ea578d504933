// The playground's worker.
import type { Request } from "../playground/protocol.ts";
import { verdictOn } from "../playground/verdict.ts";

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(verdictOn(data)));
