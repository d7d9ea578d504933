import { gameJob } from "../play/job.ts";

/** What a worker can be asked to do. Each takes the project and its options, and gives plain data. */
export const JOBS = {
  game: gameJob,
};
