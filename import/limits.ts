import { LIMITS } from "../diagnostics/limits.ts";

/** What a book may not exceed. docs/limits.md states each one. */
export const BOOK_LIMITS = {
  fileBytes: 50_000_000,
  characters: 3_000_000,
  unpackedBytes: 100_000_000,
  xmlBytes: 30_000_000,
  archiveFiles: 5_000,
  pictureBytes: LIMITS.imageBytes,
  depth: 200,
} as const;
