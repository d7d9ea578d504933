import { isSameTitle, normalizeText } from "../../compiler/prose/normalize.ts";
import { quote } from "../../grammar/quotes.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Expectation } from "../../ir/playtest.ts";
import { stat } from "../../ir/terms.ts";
import { findOpponent, opponentAt } from "../../runtime/game/combat/opponents.ts";
import { isMet } from "../../runtime/game/conditions.ts";
import { evaluate } from "../../runtime/game/formulas.ts";
import type { Game } from "../../runtime/game/game.ts";
import { findMember, holds, memberAt, skillOf } from "../../runtime/game/party.ts";
import { NOBODY } from "../../runtime/game/stack.ts";
import { NONE } from "../../runtime/game/state.ts";
import { valueOf } from "../../runtime/game/variables.ts";
import { describeQuestion } from "./describe.ts";
import { checkOffer } from "./offers.ts";
import { printCondition, printFact, printFormula } from "./print.ts";
import { listed } from "./wording.ts";

const EXCERPT_LENGTH = 120;

/** Why a condition does not hold, with the numbers that it compares. */
function explainFalse(game: Game, condition: Condition): string {
  if (condition.kind === "and")
    return explainFalse(
      game,
      condition.operands.find((operand) => !isMet(game, operand, NOBODY)) ?? condition,
    );
  if (condition.kind === "not") return printCondition(condition.operand);
  if (condition.kind === "variable" || condition.kind === "same-value")
    return `${condition.variable} is ${valueOf(game, condition.variable).id}`;
  const sides =
    condition.kind === "compare"
      ? [condition.left, condition.right].filter((side) => typeof side !== "number")
      : [];
  if (sides.length === 0) return `not ${printCondition(condition, true)}`;
  return listed(
    sides.map((side) => `[${printFormula(side)} = ${evaluate(game, side, NOBODY)}]`),
    "and",
  );
}

function ifDifferent(expected: Expectation, found: Expectation): string | null {
  return printFact(expected) === printFact(found) ? null : printFact(found);
}

function checkHolder(
  game: Game,
  expected: Extract<Expectation, { kind: "value" | "card" | "opponent-stamina" | "opponent-card" }>,
): string | null {
  const { state } = game;
  const index = "who" in expected ? findMember(state, expected.who) : findOpponent(state, expected);
  if (index === NONE)
    return "who" in expected
      ? `no ${expected.who} in the party`
      : `no ${expected.opponent} ${expected.number} in the combat`;
  const holder = "who" in expected ? memberAt(state, index) : opponentAt(state, index);
  if ("card" in expected)
    return ifDifferent(expected, { ...expected, held: holds(holder, expected.card) });
  if (expected.kind === "opponent-stamina")
    return ifDifferent(expected, { ...expected, value: holder.stamina });
  const member = memberAt(state, index);
  const own = stat.safeParse(expected.name).data;
  return ifDifferent(expected, {
    ...expected,
    value: own ? member[own] : skillOf(member, expected.name),
  });
}

/** What the players have been told so far. */
export interface Told {
  read: string[];
  /** The handouts, maps and places. */
  shown: Set<string>;
}

/** What was found instead, or null if the expectation holds. */
export function checkExpectation(
  game: Game,
  expected: Expectation,
  { read, shown }: Told,
  isStuck: (game: Game) => boolean,
): string | null {
  const { script, state, question } = game;
  switch (expected.kind) {
    case "condition":
      return isMet(game, expected.condition, NOBODY)
        ? null
        : explainFalse(game, expected.condition);
    case "scene": {
      const owners = state.stack.map(({ node }) => script.owners[node]);
      const played = owners.some(
        (owner) =>
          owner?.kind === "interlude" && (owner.of.copyOf ?? owner.of.id) === expected.scene,
      );
      return played ? null : ifDifferent(expected, { kind: "scene", scene: state.scene });
    }
    case "start-player":
      return ifDifferent(expected, {
        kind: "start-player",
        who: memberAt(state, state.startPlayer).id,
      });
    case "ending": {
      const { ending } = state;
      if (!ending) return `no ending yet, but ${describeQuestion(game)}`;
      const { result, title } = expected;
      const titled = title === null || isSameTitle(title, [ending.title ?? "", ending.shown]);
      if (titled && (result ?? ending.result) === ending.result) return null;
      return ending.title === null
        ? describeQuestion(game)
        : printFact({ kind: "ending", result: ending.result, title: ending.shown ?? ending.title });
    }
    case "read": {
      const text = normalizeText(read.join(" "));
      if (text.includes(normalizeText(expected.words))) return null;
      return text === ""
        ? "nothing read aloud yet"
        : `no such words; the last were ${quote((text.length > EXCERPT_LENGTH ? "…" : "") + text.slice(-EXCERPT_LENGTH))}`;
    }
    case "not-read":
      return normalizeText(read.join(" ")).includes(normalizeText(expected.words))
        ? "that these words were read aloud"
        : null;
    case "shown":
      return ifDifferent(expected, { ...expected, denied: !shown.has(expected.name) });
    case "offer":
      return checkOffer(game, expected);
    case "stuck":
      return question.kind === "halted" || isStuck(game) ? null : describeQuestion(game);
    default:
      return checkHolder(game, expected);
  }
}
