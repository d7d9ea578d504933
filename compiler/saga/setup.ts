import { spanOf, type Span } from "../../diagnostics/diagnostic.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Setup } from "../../ir/saga/setup.ts";
import { Block, nameIn, type Key, type Written } from "./block.ts";
import { refer, type SagaContext } from "./context.ts";

function lowerElixir(context: SagaContext, phrase: Written): Setup["elixir"] {
  const name = nameIn(phrase);
  const id = name.value;
  if (phrase.key === "elixirAbility") return { kind: "ability", id };
  if (context.names["saga-card"].has(id) || !context.abilities.has(id)) {
    return { kind: "artifact", id: refer(context, "saga-card", name) };
  }
  const meant = `ability ${name.image}`;
  context.reporter.report("saga-unknown-name", name, "artifact", name.image, meant);
  context.reporter.offerFix(meant);
  return { kind: "ability", id };
}

/** The set-up under `opening` or `begin`. What it leaves out is as in `base`. */
export function lowerSetup(context: SagaContext, line: Line, base?: Setup): Setup {
  const block = new Block(context, line);
  const single = (key: Key, space: "character" | "saga-card"): string | undefined => {
    const phrase = block.one(key);
    return phrase && refer(context, space, nameIn(phrase));
  };
  const cards = (key: Key): string[] | undefined =>
    block.one(key)?.names.map((name) => refer(context, "saga-card", name));
  const elixir = block.one("elixir", "elixirAbility");
  return {
    hero: single("hero", "character") ?? base?.hero ?? null,
    people: block.one("people")?.names[0]?.value ?? base?.people ?? null,
    heroKit: cards("heroKit") ?? base?.heroKit ?? [],
    mentor: single("mentor", "character") ?? base?.mentor ?? null,
    mentorKit: cards("mentorKit") ?? base?.mentorKit ?? [],
    gift: single("gift", "saga-card") ?? base?.gift ?? null,
    shadow: single("shadow", "character") ?? base?.shadow ?? null,
    shadowCards: cards("shadowCards") ?? base?.shadowCards ?? [],
    elixir: elixir ? lowerElixir(context, elixir) : (base?.elixir ?? null),
  };
}

/** Where each part of the set-up under a line is written. */
export function partsOf(context: SagaContext, line: Line, setup: Setup): Map<string, Span> {
  const keys = [...Object.keys(setup), "elixirAbility"] as Key[];
  const phrases = new Block(context, line).all(...keys);
  return new Map(
    phrases.map(({ key, first, last }) => [
      key === "elixirAbility" ? "elixir" : key,
      spanOf(first, last),
    ]),
  );
}
