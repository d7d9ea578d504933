import { foeAt } from "../../runtime/game/combat/foes.ts";
import { combatStatement } from "../../runtime/game/combat/foes.ts";
import type { Game } from "../../runtime/game/game.ts";
import { MAX_EFFORT } from "../../runtime/game/limits.ts";
import { openMoves } from "../../runtime/game/moves.ts";
import { memberAt } from "../../runtime/game/party.ts";
import type { RollQuestion, TurnQuestion } from "../../runtime/game/questions.ts";
import { hasRolled } from "../../runtime/game/rolls/slots.ts";
import { itemAt } from "../../runtime/game/script.ts";
import type { State } from "../../runtime/game/state.ts";
import { listed, quoted, spaced } from "./wording.ts";

function foeId(state: State, foe: number): string {
  const { opponent, number } = foeAt(state, foe);
  return `${opponent} ${number}`;
}

function describeRoll({ state }: Game, { test, slots, extras, rolled }: RollQuestion): string {
  const id = (who: number): string => memberAt(state, who).id;
  if (rolled)
    return `an offer: ${listed(extras.map((extra) => `${id(extra.who)} may ${extra.kind === "push" ? "push" : `use ${extra.card}`}`))}`;
  const open = slots.filter((slot) => !hasRolled(slot));
  const pools = open.map(
    ({ who, ways }) =>
      `${id(who)} (${listed(ways.map(({ skill, dice }) => `${dice} dice${skill ? ` on ${spaced(skill)}` : ""}`))})`,
  );
  const what = test === "attack" ? "an attack" : test === "defence" ? "a defence" : "a challenge";
  return `${what} waiting for a roll by ${listed(pools, test === "one" ? "or" : "and")}`;
}

function describeTurn(
  game: Game,
  { who, conscious, weapons, foes, specials }: TurnQuestion,
): string {
  const { state } = game;
  const { id } = memberAt(state, who);
  if (!conscious || !state.combat) return `an offer: ${id} may revive`;
  const { actions } = combatStatement(game, state.combat);
  const cards = weapons.flatMap(({ power }) => (power ? [power.card] : []));
  const ways = [
    ...(foes.length > 0
      ? [
          `attack ${listed(foes.slice(0, 8).map((foe) => foeId(state, foe)))}${cards.length > 0 ? ` (also with ${listed(cards)})` : ""}`,
        ]
      : []),
    ...specials.map(({ action }) => `do ${itemAt(actions, action).id}`),
    ...openMoves(game).actions.map(({ card }) => `use ${card}`),
    "wait",
  ];
  return `the action of ${id} in turn ${state.combat.turn}, who can ${listed(ways)}`;
}

/** The open question in the words of a playtest. */
export function describeQuestion(game: Game): string {
  const { state, question } = game;
  const id = (who: number): string => memberAt(state, who).id;
  switch (question.kind) {
    case "read":
      return "text to read";
    case "roll":
      return describeRoll(game, question);
    case "turn":
      return describeTurn(game, question);
    case "pick":
      return `a pick of ${listed(question.candidates.map((one) => (question.among === "foes" ? foeId(state, one) : id(one))))}`;
    case "choice":
      return `a choice of ${listed(question.options.map(({ option }) => quoted(itemAt(question.statement.options, option).title)))}`;
    case "conversation":
      return `a conversation with ${listed(
        question.asks.map(({ ask }) => quoted(itemAt(question.statement.asks, ask).title)),
        "and",
      )}`;
    case "shop":
      return `the shop ${quoted(question.statement.title)}`;
    case "table":
      return `a roll of ${question.dice > 1 ? question.dice : ""}d${question.sides}`;
    case "narrator-action":
      return `the narrator action ${question.statement.id}`;
    case "guard":
    case "damage":
      return `an offer: ${listed(question.powers.map(({ who, card }) => `${id(who)} may use ${card}`))}`;
    case "ruling":
      return `the narrator's ruling on an improvised ${question.success ? "success" : "failure"}`;
    case "ended":
      return question.title === null
        ? "a defeat, with the whole party down"
        : `the ${question.result} ${quoted(question.title)}`;
    case "halted":
      return question.reason === "runaway"
        ? `play stopped in ${quoted(question.place)} after ${MAX_EFFORT} statements without a question`
        : `play stopped after ${quoted(question.place)}, which leads nowhere`;
  }
}
