import { isTelling } from "../../ir/statement.ts";
import { DEFAULT_RULES, type Rules } from "../../ir/rules.ts";
import type { Owner } from "../../ir/walk.ts";

const WORDING = new Set(["title", "titleProse", "prose", "act", "picture", "icon", "place"]);

function isText(value: unknown): boolean {
  return typeof value === "object" && value !== null && "kind" in value && isTelling(value);
}

/** Empty fields are left out, so that a later release can add one without changing any hash. */
function canonical(value: unknown): string {
  if (Array.isArray(value))
    return value
      .filter((item) => !isText(item))
      .map((item) => `[${canonical(item)}]`)
      .join("");
  if (typeof value !== "object" || value === null) return value ? JSON.stringify(value) : "";
  return Object.entries(value)
    .filter(([key]) => !WORDING.has(key))
    .map(([key, field]) => [key, canonical(field)])
    .flatMap(([key, text]) => (text ? [`${key}{${text}}`] : []))
    .sort()
    .join("");
}

/** Two 32-bit hashes based on FNV-1a. Saves store the result, so it must not change. */
function hash(text: string): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(index) ^ (a >>> 13), 0x01000193);
  }
  return `${(a >>> 0).toString(36)}.${(b >>> 0).toString(36)}`;
}

const hashes = new WeakMap<object, string>();

/** The parts of the rules that a save depends on. Skills mean something else under another roll. */
const RULES_PARTS = {
  rules: (rules: Rules): object => ({ ...rules, names: null }),
  roll: ({ roll }: Rules): object => ({ ...roll, naturals: null }),
};
export type RulesPart = keyof typeof RULES_PARTS;

/** A hash of a part of the rules, or undefined where it is as in the default rules. */
export function rulesHash(rules: Rules, part: RulesPart): string | undefined {
  if (rules === DEFAULT_RULES) return undefined;
  const text = canonical(RULES_PARTS[part](rules));
  return text === canonical(RULES_PARTS[part](DEFAULT_RULES)) ? undefined : hash(text);
}

/** A hash of what a declaration does. No change to its words or pictures changes it. */
export function structureHash(owner: Owner): string {
  const found =
    hashes.get(owner.of) ??
    hash(
      owner.kind === "adventure"
        ? canonical(owner.of.partyDown) + canonical(owner.of.triggers)
        : canonical(owner.of),
    );
  hashes.set(owner.of, found);
  return found;
}
