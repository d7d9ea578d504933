import { SAGA_WORDS } from "./saga/words.ts";

/** The skills, as the IR spells them. Two of them may also be typed as two words. */
export const SKILL_WORDS = [
  "close-combat",
  "ranged-combat",
  "toughness",
  "reflexes",
  "charisma",
  "climbing",
  "knowledge",
  "perception",
  "running",
  "strength",
  "stealth",
  "willpower",
] as const;

export const STAT_WORDS = ["stamina", "fate", "gold", "xp"] as const;

/** What a formula can read with one word. */
export const READING_WORDS = ["heroes", "conscious", "turn", "narrator-fate"] as const;

/** Each of these is a keyword only where the grammar asks for it, and a name anywhere else. */
// prettier-ignore
export const KEYWORDS = [
  ...SKILL_WORDS, ...STAT_WORDS, ...READING_WORDS, ...SAGA_WORDS,
  "ability", "act", "action", "add", "adds", "adventure", "against", "all", "ally", "and",
  "another", "any", "ap", "ask", "at", "attack", "attacks", "balance", "best", "boost", "buys",
  "by", "challenge", "charges", "choice", "choose", "chosen", "clear", "close", "closing",
  "combat", "companion", "condition", "conversation", "counter", "damage", "dealt", "defeat",
  "defeated", "defence", "defend", "dice", "does", "down", "each", "else", "end", "ends",
  "evenly", "every", "expect", "failure", "fight", "for", "from", "gained", "gains", "games",
  "gentle", "given", "gives", "go", "grants", "guard", "hardcore", "has", "here", "hero", "hit",
  "horde", "if", "improvises", "interlude", "is", "item", "joins", "joint", "jumps", "lacks",
  "language", "least", "leaves", "line", "loses", "lost", "max", "mercy", "min", "mode", "most",
  "narrator",
  "next", "nobody", "not", "now", "number", "of", "on", "once", "one", "opponent", "option",
  "or", "other", "party", "pass", "per", "pick", "play", "player", "playtest", "policy",
  "pushes", "ranged", "read", "regains", "reroll", "returns", "revives", "roll", "rolling",
  "rolls", "rounded",
  "same", "scene", "seat", "sell", "set", "sets", "shop", "skills", "standard", "start",
  "stuck", "success", "take", "taken", "takes", "target", "targets", "the", "times", "to",
  "train", "trains", "until", "unwise", "up", "use", "used", "uses", "victory", "vs", "waits", "weakest",
  "when", "with", "withdraws", "without", "worst", "worth", "wounded", "x",
] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const OTHER_SPELLINGS: ReadonlyMap<string, Keyword> = new Map([
  ["defense", "defence"],
  ["die", "dice"],
  ["time", "times"],
]);
