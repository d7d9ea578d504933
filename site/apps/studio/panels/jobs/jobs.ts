import { simulateJob, tuneJob } from "../balance/jobs.tsx";
import { mapJob } from "../map/job.ts";
import { gameJob } from "../play/job.ts";
import { previewJob, zipJob } from "../publish/jobs.ts";
import { playtestsJob } from "../test/playtests-job.ts";
import { proofJob } from "../test/proof-job.ts";

/** What a worker can be asked to do. Each takes the project and its options, and gives plain data. */
export const JOBS = {
  game: gameJob,
  map: mapJob,
  proof: proofJob,
  playtests: playtestsJob,
  simulate: simulateJob,
  tune: tuneJob,
  preview: previewJob,
  zip: zipJob,
};
