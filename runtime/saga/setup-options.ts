import type { Setup } from "../../ir/saga/setup.ts";
import { all, cardsOfKind, find, type Book } from "./book.ts";
import { blankSetup, checkSetup, veteranOf, type SetupPart } from "./setup-rules.ts";
import type { Option } from "./stage.ts";

/** What one pick adds to a set-up. */
type Pick<Part extends SetupPart> = Part extends "elixir" ? NonNullable<Setup["elixir"]> : string;
type Candidates = { [Part in SetupPart]: (book: Book, setup: Setup) => Pick<Part>[] };

const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);
const characters = (book: Book): string[] => idsOf(all(book, "characters"));
const cards =
  (...kinds: string[]) =>
  (book: Book): string[] =>
    idsOf(all(book, "cards").filter((card) => kinds.includes(card.kind)));

const CANDIDATES: Candidates = {
  hero: characters,
  people: (book) => [...new Set(all(book, "characters").flatMap(({ people }) => people ?? []))],
  heroKit: cards("artifact", "spell"),
  mentor: characters,
  mentorKit: cards("artifact", "spell"),
  gift: cards("artifact", "experience", "spell"),
  shadow: characters,
  shadowCards: cards("experience", "artifact"),
  elixir: (book, { shadow }) => {
    const abilities = shadow === null ? [] : (find(book, "characters", shadow)?.abilities ?? []);
    return [
      ...cardsOfKind(book, "artifact").map(({ id }) => ({ kind: "artifact" as const, id })),
      ...abilities.map(({ id }) => ({ kind: "ability" as const, id })),
    ];
  },
};

/** For a guided set-up: each candidate for one part, and what picking it would break there. */
export function setupOptions<Part extends SetupPart>(
  book: Book,
  player: number,
  setup: Setup,
  part: Part,
): Option<Pick<Part>>[] {
  const now: unknown = setup[part];
  return CANDIDATES[part](book, setup).map((value) => {
    const picked = Array.isArray(now) ? [...now.filter((id) => id !== value), value] : value;
    const refusals = checkSetup(book, player, { ...setup, [part]: picked });
    return { value, refusals: refusals.filter((refusal) => refusal.part === part) };
  });
}

/** The parts that a guided set-up asks for, in order: those that apply, and any that is filled in. */
export function partsToPick(book: Book, player: number, setup: Setup): SetupPart[] {
  const fresh = !veteranOf(book, player);
  const journey = book.campaign.mode === "adventure";
  const mentored = journey && setup.mentor !== null;
  const applies: Record<SetupPart, boolean> = {
    hero: fresh,
    people: fresh && setup.hero !== null && find(book, "characters", setup.hero)?.people === null,
    heroKit: fresh,
    mentor: journey,
    mentorKit: mentored,
    gift: mentored,
    shadow: journey,
    shadowCards: journey,
    elixir: journey,
  };
  return (Object.keys(applies) as SetupPart[]).filter(
    (part) => applies[part] || [setup[part] ?? []].flat().length > 0,
  );
}

function complete(book: Book, player: number, setup: Setup, parts: SetupPart[]): Setup | null {
  const [part, ...rest] = parts;
  if (!part) return checkSetup(book, player, setup).length === 0 ? setup : null;
  for (const { value, refusals } of setupOptions(book, player, setup, part)) {
    const whole =
      refusals.length === 0 && complete(book, player, { ...setup, [part]: value }, rest);
    if (whole) return whole;
  }
  return null;
}

/** The first legal set-up with no mentor and no kit, if there is one. */
export function plainSetup(book: Book, player: number): Setup | null {
  const hero: SetupPart[] = veteranOf(book, player) ? [] : ["hero", "people"];
  const journey: SetupPart[] = book.campaign.mode === "adventure" ? ["shadow", "elixir"] : [];
  return complete(book, player, blankSetup(), [...hero, ...journey]);
}
