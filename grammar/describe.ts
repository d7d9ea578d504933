import type { BlockKind } from "./form.ts";
import { SKILL_STARTS } from "./phrases/terms.ts";
import { SAGA_PLACES } from "./saga/blocks.ts";
import type { Terminal } from "./token.ts";

const NOUNS = new Map<Terminal, string>([
  ["NAME", "a name"],
  ["NUMBER", "a number"],
  ["TEXT", "words in quotes"],
  ["DIE", "dice such as `d6` or `2d6`"],
  ["DICE", "dice such as `d6` or `2d6`"],
  ["*", "`x`"],
]);

const PLACES: Record<BlockKind, string> = {
  file: "at the left margin",
  adventure: "under `adventure`",
  statements: "in a scene, or in a block such as `success` or `option`",
  challenge: "under `challenge`",
  choice: "under `choice`",
  table: "under `roll`",
  conversation: "under `conversation`",
  shop: "under `shop`",
  combat: "under `combat`",
  hero: "under `hero`",
  companion: "under `companion`",
  card: "under `ability`, `item` or `condition`",
  "special-attack": "under a card's `attack`",
  opponent: "under `opponent`",
  attack: "under an opponent's `attack`",
  defence: "under `or defend with`",
  playtest: "under `playtest`",
  ...SAGA_PLACES,
};

export function describePlace(block: BlockKind): string {
  return PLACES[block];
}

/** Terminals in an author's words, with the twelve skills as one. */
export function describeTerminals(terminals: readonly Terminal[]): string[] {
  const anySkill = terminals.includes("perception");
  const words = terminals.map((terminal) =>
    anySkill && SKILL_STARTS.includes(terminal)
      ? "a skill"
      : (NOUNS.get(terminal) ?? `\`${terminal}\``),
  );
  return [...new Set(words)];
}
