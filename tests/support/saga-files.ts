import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { check } from "../../analysis/check.ts";
import { memoryHost } from "../../compiler/host.ts";

const FOLDER = new URL("../../adventures/stolen-tide/", import.meta.url);

export const STOLEN_TIDE = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), "utf8")]),
);

/** Checks The Stolen Tide with some of its files replaced. */
export function checkTide(files = {}) {
  return check("saga.adv", memoryHost({ ...STOLEN_TIDE, ...files }));
}

export function tide(files = {}) {
  const { saga, diagnostics } = checkTide(files);
  expect(diagnostics).toEqual([]);
  return saga;
}

/** One of its files with one change. */
export function edited(file, before, after) {
  expect(STOLEN_TIDE[file]).toContain(before);
  return { [file]: STOLEN_TIDE[file].replace(before, after) };
}
