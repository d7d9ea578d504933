// The weakest hero has the lowest of every number on any sheet, and no card that does anything. Any
// real party can copy a game of such heroes in which none of them falls: it rolls the same results
// and declines every further offer. What follows rules out all that could tell the two parties apart.
import type { Card, CardLine } from "../../../ir/card.ts";
import type { Hero } from "../../../ir/cast.ts";
import type { Formula } from "../../../ir/formula.ts";
import { isPool } from "../../../ir/rules.ts";
import { blocksOf, type Statement } from "../../../ir/statement.ts";
import { holdsAny } from "../../../ir/walk.ts";
import { answer } from "../../../runtime/game/answer.ts";
import { isNamedBy } from "../../../runtime/game/cards.ts";
import type { Game } from "../../../runtime/game/game.ts";
import { consciousHeroes, skillOf } from "../../../runtime/game/party.ts";
import { isPower } from "../../../runtime/game/powers.ts";
import { itemAt, known, loadScript, type Script } from "../../../runtime/game/script.ts";
import { startGame } from "../../../runtime/game/start.ts";
import type { Guide } from "../analysis.ts";
import { attempt } from "../budget.ts";
import { memo } from "../memo.ts";
import { linesOf, type Part, partsOf, rangeOf, readsPartyGold } from "../model/facts.ts";
import { rangeOver } from "../model/party.ts";
import type { Played, Prover } from "../prover.ts";
import { playTo } from "../search/guided.ts";
import type { Lineup, Start } from "../search/parties.ts";
import { randomGame } from "../search/random.ts";
import { canCopyRoll, commonDamage, leadOf } from "./copying.ts";

/** Each card that the script asks about doubles the games to be played. */
const MOST_CARDS_ASKED = 3;
const MOST_RANDOM_GAMES = 8;

/** Whether a number is the same for the weakest party and for one that copies its game. */
const IS_SAME: Record<Exclude<Formula, number | { left: Formula }>["kind"], boolean> = {
  heroes: true,
  conscious: true,
  turn: true,
  "narrator-fate": true,
  counter: true,
  copies: true,
  total: true,
  "hero-total": true,
  named: true,
  dice: true,
  score: true,
  "hero-stat": false,
  "hero-skill": false,
  "party-gold": false,
  "number-of": true,
  "stamina-of": true,
  "companion-stamina": true,
};

export const hasWon = ({ state }: Game): boolean => state.ending?.result === "victory";

const isAboutHero = (part: Part): boolean =>
  part.kind === "same-target" ||
  part.kind === "hero-total" ||
  (part.kind === "hero-has" && part.which === "the");

const IMPERSONAL: readonly Statement["kind"][] = [
  "text",
  "show",
  "reveal",
  "if",
  "flag",
  "counter",
  "variable",
  "go-to",
];

function tellsApart({ script, facts }: Prover, part: Part): boolean {
  // Heroes who start with the same gold keep the same, since they copy every payment.
  if (readsPartyGold(part))
    return new Set(script.adventure.heroes.map(({ gold }) => gold)).size > 1;
  // The sheets decide who rolls a secret challenge and with which skill, and so which cards it uses up.
  if (part.kind === "challenge" && part.secret)
    return (
      part.modifiers !== undefined ||
      [...facts.heroCards.values()].some((ends) => ends.has("used")) ||
      // With these, the roll that has the best chance need not be the one with the best skill.
      [...facts.heroCards.keys()].some((card) =>
        linesOf(card, "dice").some(
          ({ adds }) => adds === "advantage" || (adds && isPool(script.rules.roll)),
        ),
      ) ||
      ((part.by === "one" || part.by === "hero") &&
        blocksOf(part).some((block) =>
          holdsAny(
            block,
            (inner) => !IMPERSONAL.includes(inner.kind) || partsOf(inner).some(isAboutHero),
          ),
        ))
    );
  // A richer party could be made to choose where a poorer one is not asked.
  if (part.kind === "choice")
    return (
      part.options.some(({ price }) => price) &&
      part.options.every(({ price, once, condition, needs }) => price || once || condition || needs)
    );
  return IS_SAME[part.kind as keyof typeof IS_SAME] === false;
}

function canBeIgnored(script: Script, line: CardLine): boolean {
  if (line.kind === "dice")
    return line.adds === "advantage" || rangeOf(script, line.amount)[0] >= 0;
  return line.kind === "hit-damage" || isPower(line);
}

/** The cards on sheets that `any hero has` asks about, or null if the script can tell heroes apart. */
function cardsAsked(prover: Prover, owned: ReadonlySet<Card>): string[] | null {
  const { script, facts } = prover;
  if (facts.parts.some((part) => tellsApart(prover, part))) return null;
  const asked: string[] = [];
  for (const card of owned) {
    const isOnOpponents = [...facts.opponents.values()].some((sources) => sources.has(card));
    if (isOnOpponents || !card.lines.every((line) => canBeIgnored(script, line))) return null;
    const mentions = facts.parts.filter((part) => "card" in part && part.card === card.id);
    if (!mentions.every((part) => part.kind === "hero-has" && part.which === "any")) return null;
    if (mentions.length === 0) continue;
    const takesIt = (line: Statement): boolean =>
      line.kind === "effect" &&
      line.effect.kind === "lose-all" &&
      isNamedBy(line.effect.card, card);
    if (facts.statements.some(takesIt)) return null;
    asked.push(card.id);
  }
  return asked.length > MOST_CARDS_ASKED ? null : asked;
}

function weakestOf(heroes: readonly Hero[]): Hero {
  const least = (value: (hero: Hero) => number): number => rangeOver(heroes, value)[0];
  const first = itemAt(heroes, 0);
  const weakest: Hero = { ...first, skills: { ...first.skills }, cards: [] };
  for (const skill of Object.keys(first.skills))
    weakest.skills[skill] = least((hero) => skillOf(hero, skill));
  for (const stat of ["stamina", "fate", "gold", "xp"] as const)
    weakest[stat] = least((hero) => hero[stat]);
  return weakest;
}

/** Whether nobody falls in a game, no attack goes by who is weakest, and no roll is too low to copy. */
function canBeCopied(script: Script, { start, answers }: Played, lead: number): boolean {
  const aimed = new Set<object>(
    script.adventure.opponents.flatMap(({ targets, attacks }) =>
      targets.kind === "weakest" ? attacks : [],
    ),
  );
  let isPlain = true;
  const game = startGame(script, start, {
    trace: (node) => (isPlain &&= !aimed.has(node)),
    listener: (event) =>
      (isPlain &&= !(
        event.kind === "fell" &&
        typeof event.subject === "number" &&
        event.subject < start.party.length
      )),
  });
  return answers.every((given) => canCopyRoll(game, given, lead) && answer(game, given)) && isPlain;
}

/** The lineups that are left open once the weakest party has won those that it can. */
export function afterWeakestParty(prover: Prover, lineups: Lineup[], way?: Guide): Lineup[] {
  const { adventure, cards } = prover.script;
  const owned = new Set(
    adventure.heroes.flatMap((hero) => hero.cards.map((id) => known(cards, id))),
  );
  const asked = cardsAsked(prover, owned);
  const damage = commonDamage(prover.script, owned);
  if (!asked || !damage) return lineups;
  const plain: Hero = { ...weakestOf(adventure.heroes), ...damage };
  const lead = leadOf(prover.script, owned);
  // Each of these leads a party that has just these of the cards. The first has none.
  const leaders = Array.from({ length: 2 ** asked.length }, (_, bits): Hero => ({
    ...plain,
    id: `weakest ${bits}`,
    cards: asked.filter((_, bit) => (bits >> bit) & 1),
  }));
  const blanks = adventure.cards.map((card) => (owned.has(card) ? { ...card, lines: [] } : card));
  const script = loadScript({ ...adventure, heroes: leaders, cards: blanks });
  const guide = {
    distance: (game: Game) =>
      consciousHeroes(game.state).length < game.state.seats.length
        ? Infinity
        : (way?.distance(game) ?? null),
  };
  const [budget, random] = [prover.budget("concrete", 2), prover.budget("concrete", 1 / 4)];
  const canWin = (start: Start): boolean => {
    const answers = playTo(prover, startGame(script, start), hasWon, guide, budget, (game, given) =>
      canCopyRoll(game, given, lead),
    );
    if (answers) return canBeCopied(script, { start, answers }, lead);
    for (let seed = 0; seed < 2 * MOST_RANDOM_GAMES; seed += 2) {
      const played = attempt(() =>
        randomGame({ script, matters: prover.matters }, [start], seed, random),
      );
      if (played && hasWon(played.game) && canBeCopied(script, played, lead)) return true;
    }
    return false;
  };
  const results = new Map<string, boolean>();
  let hasFailed = false;
  const wins = (heroes: number, mode: "gentle" | "hardcore"): boolean =>
    leaders.every(({ id }) => {
      const start = {
        party: [id, ...new Array<string>(heroes - 1).fill(itemAt(leaders, 0).id)],
        mode,
      };
      // After one failure the models are needed anyway.
      hasFailed ||= !canWin(start);
      return !hasFailed;
    });
  // In Standard mode the narrator can decline every action, and so copy a game in Gentle mode.
  return lineups.filter(({ heroes, mode }) => {
    const played = mode === "hardcore" ? mode : "gentle";
    return !memo(results, `${heroes} ${played}`, () => wins(heroes, played));
  });
}
