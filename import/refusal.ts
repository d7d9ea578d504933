import { BOOK_LIMITS } from "./limits.ts";

/** Why a file cannot be imported, and what to do about it. */
export class ImportError extends Error {
  readonly hint: string;

  constructor(message: string, hint: string) {
    super(message);
    this.hint = hint;
  }
}

export function pastLimit(limit: number, unit: string, verb = "has"): ImportError {
  return new ImportError(
    `It ${verb} more than ${limit.toLocaleString("en")} ${unit}.`,
    "Save it in parts or with smaller pictures, and import each part into a folder of its own.",
  );
}

export function checkLength(characters: number): void {
  if (characters > BOOK_LIMITS.characters) throw pastLimit(BOOK_LIMITS.characters, "characters");
}

export function tooDeep(): ImportError {
  return new ImportError(
    `Its markup is nested more than ${BOOK_LIMITS.depth} deep.`,
    "Look for tags or brackets that are never closed, or save it as plain text.",
  );
}
