import type { Card, CardLine } from "../../ir/card.ts";
import type { Hero } from "../../ir/cast.ts";
import type { Skill } from "../../ir/terms.ts";
import { answer } from "../../runtime/game/answer.ts";
import type { Answer } from "../../runtime/game/answers.ts";
import type { Game } from "../../runtime/game/game.ts";
import { consciousHeroes } from "../../runtime/game/party.ts";
import { isPower } from "../../runtime/game/powers.ts";
import { itemAt, known, loadScript, type Script } from "../../runtime/game/script.ts";
import { startGame } from "../../runtime/game/start.ts";
import type { Table } from "./abstraction.ts";
import { within } from "./budget.ts";
import { Inquiry } from "./inquiry.ts";
import { boundsOf, type Part, type Survey } from "./model/survey.ts";
import { findFrom, type Guide } from "./search/guide.ts";
import type { Start } from "./search/parties.ts";
import { remembered } from "./symbolic/layout.ts";

// The understudy has the lowest of every number on any sheet, and no card that does anything. Any
// real party can copy a game of understudies in which none of them falls: it rolls the same
// successes and declines every further offer. What follows rules out all that could tell them apart.

/** Each card that the script asks about doubles the games to be played. */
const MOST_CARDS_ASKED = 4;

function isOptional(script: Script, line: CardLine): boolean {
  return line.kind === "dice" ? boundsOf(script, line.amount)[0] >= 0 : isPower(line);
}

function cardNamedBy(part: Part): string | undefined {
  if (part.kind === "effect") return "card" in part.effect ? part.effect.card : undefined;
  return "filter" in part ? part.filter?.card : "card" in part ? part.card : undefined;
}

/** A richer party could be made to choose where a poorer one is not asked. */
function canForcePayment(part: Part): boolean {
  return (
    part.kind === "choice" &&
    part.options.some(({ price }) => price) &&
    part.options.every(({ price, once, condition }) => price || once || condition)
  );
}

/** The cards on sheets that `any hero has` asks about, or null if the script can tell heroes apart. */
function cardsAsked(
  { script, parts, foeCards }: Survey,
  owned: ReadonlySet<Card>,
): string[] | null {
  if (parts.some((part) => part.kind === "hero-stat" || canForcePayment(part))) return null;
  const asked: string[] = [];
  for (const card of owned) {
    if (foeCards.has(card) || !card.lines.every((line) => isOptional(script, line))) return null;
    const mentions = parts.filter((part) => cardNamedBy(part) === card.id);
    if (mentions.every(({ kind }) => kind === "effect" || kind === "sell")) continue;
    if (!mentions.every((part) => part.kind === "hero-has" && part.which === "any")) return null;
    asked.push(card.id);
  }
  return asked.length > MOST_CARDS_ASKED ? null : asked;
}

function understudyOf(heroes: readonly Hero[]): Hero {
  const least = (value: (hero: Hero) => number): number => Math.min(...heroes.map(value));
  const first = itemAt(heroes, 0);
  const skills = { ...first.skills };
  for (const skill of Object.keys(skills) as Skill[])
    skills[skill] = least((hero) => hero.skills[skill]);
  const [stamina = 0, fate = 0, gold = 0, xp = 0] = (
    ["stamina", "fate", "gold", "xp"] as const
  ).map((stat) => least((hero) => hero[stat]));
  return { ...first, stamina, fate, gold, xp, skills, cards: [] };
}

/** Whether a game has nobody fall, and no attack whose target goes by Stamina or by a card on a sheet. */
function canBeCopied(
  script: Script,
  owned: ReadonlySet<Card>,
  start: Start,
  answers: readonly Answer[],
): boolean {
  const choosy = new Set<object>(
    script.adventure.opponents.flatMap(({ targets, attacks }) =>
      targets.kind === "weakest" ||
      (targets.kind === "holder" && [...owned].some(({ id }) => id === targets.card))
        ? attacks
        : [],
    ),
  );
  let isPlain = true;
  const game = startGame(script, start, {
    trace: (node) => (isPlain &&= !choosy.has(node)),
    listener: (event) =>
      (isPlain &&= !(
        event.kind === "fell" &&
        typeof event.subject === "number" &&
        event.subject < start.party.length
      )),
  });
  return answers.every((given) => answer(game, given)) && isPlain;
}

/** Those of the tables at which every party can win, as understudies show. */
export function wonByUnderstudies(
  inquiry: Inquiry,
  tables: readonly Table[],
  { distance }: Guide,
): Table[] {
  const { adventure, cards } = inquiry.script;
  const owned = new Set(
    adventure.heroes.flatMap((hero) => hero.cards.map((id) => known(cards, id))),
  );
  const asked = cardsAsked(inquiry.survey, owned);
  if (!asked) return [];
  const plain = understudyOf(adventure.heroes);
  // The first of these holds none of the cards, and leads a party that has none.
  const leaders = Array.from({ length: 2 ** asked.length }, (_, bits): Hero => ({
    ...plain,
    id: `understudy ${bits}`,
    cards: asked.filter((_, bit) => (bits >> bit) & 1),
  }));
  const blanks = adventure.cards.map((card) => (owned.has(card) ? { ...card, lines: [] } : card));
  const rehearsal = new Inquiry(loadScript({ ...adventure, heroes: leaders, cards: blanks }));
  const guide: Guide = {
    tables: [],
    distance: (game) =>
      consciousHeroes(game.state).length < game.state.seats.length
        ? Infinity
        : (distance?.(game) ?? null),
  };
  const hasWon = ({ state }: Game): boolean => state.ending?.result === "victory";
  const budget = inquiry.budget("search", 10);
  const wins = ({ heroes, mode }: Table): boolean =>
    leaders.every(({ id }) => {
      const start = {
        party: Array.from({ length: heroes }, (_, seat) =>
          seat === 0 ? id : itemAt(leaders, 0).id,
        ),
        mode,
      };
      const answers = within(() => findFrom(rehearsal, start, guide, hasWon, budget));
      return answers !== null && canBeCopied(rehearsal.script, owned, start, answers);
    });
  // In Standard mode the narrator can decline every action, and so copy a game in Gentle mode.
  const gentle = new Map<number, boolean>();
  const winsGently = (heroes: number): boolean =>
    remembered(gentle, heroes, () => wins({ heroes, mode: "gentle" }));
  return tables.filter(
    (table) =>
      (table.mode !== "hardcore" && winsGently(table.heroes)) ||
      (table.mode !== "gentle" && wins(table)),
  );
}
