import { asHero } from "../../../runtime/game/cards.ts";
import { meanDamageOf } from "../../../runtime/game/combat/damage.ts";
import { opponentAt } from "../../../runtime/game/combat/opponents.ts";
import { amountOf } from "../../../runtime/game/formulas.ts";
import type { Game, Position } from "../../../runtime/game/game.ts";
import { canRevive, moversOf } from "../../../runtime/game/moves.ts";
import { allSeats, isAway, memberAt } from "../../../runtime/game/party.ts";
import { powersOf } from "../../../runtime/game/powers.ts";
import type { PickQuestion, QuestionOf, RollQuestion } from "../../../runtime/game/questions.ts";
import { hasRolled } from "../../../runtime/game/rolls/hero-roll.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import { trainableSkills } from "../../../runtime/game/statements/shop.ts";
import { diceOf, hitChance, turnPrompt } from "./combat.ts";
import { summarizeEffect, cardSummariesOf } from "./cards.ts";
import type { ChoicePrompt, EffectSummary, FreeMoves, Pool, Prompt, PartyView } from "./types.ts";
import { hintsOf } from "./wisdom.ts";
import { NOTHING, type Observations } from "./observations.ts";
import { scaleOf } from "./scale.ts";
import { isAgainstOpponent, shortRollPrompt } from "./short-roll.ts";

export function partyViewOf(position: Position): PartyView {
  const { script, state } = position;
  const cards = cardSummariesOf(script, allSeats(state).length);
  return {
    rules: script.rules,
    scale: scaleOf(position),
    members: state.members,
    isAway: (who) => isAway(state, who),
    card: (id) => known(cards, id),
    damageOf: (member) => meanDamageOf(position, state.members.indexOf(member), null),
  };
}

/** The group picks who rolls a `one` challenge. Any other roll is made by the next hero in line. */
function poolsOf(question: RollQuestion): Pool[] {
  const isShown = isAgainstOpponent(question);
  const pools: Pool[] = [];
  for (const slot of question.slots) {
    if (hasRolled(slot)) continue;
    let way = 0;
    for (const dice of slot.ways)
      pools.push({
        who: slot.who,
        way: way++,
        dice: diceOf(dice),
        target: isShown ? dice.target : null,
      });
    if (question.test !== "one") break;
  }
  return pools;
}

function purposeOf({ reason }: PickQuestion, size: number): EffectSummary | null {
  if (reason.kind === "payer")
    return {
      kind: reason.cost.currency,
      onOpponents: false,
      affects: "one",
      amount: -reason.cost.amount,
      card: "",
      skill: null,
    };
  return reason.kind === "statement" && reason.statement.kind === "effect"
    ? summarizeEffect(reason.statement.who, reason.statement.effect, size)
    : null;
}

function pickPrompt({ state }: Game, question: PickQuestion): Prompt {
  const { candidates, among } = question;
  const opponentStamina =
    among === "foes" ? candidates.map((index) => opponentAt(state, index).stamina) : null;
  return {
    kind: "pick",
    candidates,
    opponentStamina,
    effect: purposeOf(question, allSeats(state).length),
  };
}

function choicePrompt(game: Game, question: QuestionOf<"choice">): Prompt {
  const { script, state } = game;
  const { statement } = question;
  const frame = itemAt(state.stack, state.stack.length - 1);
  const options: ChoicePrompt["options"] = [];
  for (const { option } of question.options) {
    const { unwise, clued } = hintsOf(game, itemAt(statement.options, option), frame);
    options.push({ option, unwise, clued });
  }
  return { kind: "choice", choiceNumber: known(script.numbers, statement), options };
}

/**
 * An `every time` question counts as unasked on each visit and, if it is free, again after any new
 * question. An unwise one is left out.
 */
function conversationPrompt(
  game: Game,
  { statement, asks: open }: QuestionOf<"conversation">,
  observed: Observations,
): Prompt {
  const frame = itemAt(game.state.stack, game.state.stack.length - 1);
  const asks = open.filter(({ ask }) => !hintsOf(game, itemAt(statement.asks, ask), frame).unwise);
  const isWorthRepeating = ({ ask }: { ask: number }): boolean => {
    const written = itemAt(statement.asks, ask);
    return written.everyTime === true && !observed.askedLately.includes(written);
  };
  const next = asks.find(({ asked }) => !asked) ?? asks.find(isWorthRepeating);
  if (next)
    observed.askedLately = [
      ...observed.askedLately.filter(({ price }) => next.asked || price),
      itemAt(statement.asks, next.ask),
    ];
  return { kind: "conversation", unasked: next?.ask ?? null };
}

function guardPrompt(game: Game, { who, foe, attack, powers }: QuestionOf<"guard">): Prompt {
  return {
    kind: "guard",
    who,
    damage: amountOf(game, attack.damage, { hero: who, foe }),
    risk: hitChance(game, attack, { hero: who, foe }),
    guards: powers.map((power) => ({
      power,
      risk: hitChance(game, attack, { hero: power.who, foe }),
    })),
  };
}

function damagePrompt({ state }: Game, { who, side, blows, powers }: QuestionOf<"damage">): Prompt {
  const { foe, damage } = itemAt(blows, 0);
  const staminaLeft = opponentAt(state, foe).stamina - damage;
  return { kind: "damage", who, taken: side === "taken", damage, staminaLeft, powers };
}

function shopPrompt({ state }: Game, { statement, wares }: QuestionOf<"shop">): Prompt {
  const offers = wares.flatMap(({ ware, cost, buyers }) => {
    const line = itemAt(statement.wares, ware);
    const card = line.kind === "sell" ? line.card : null;
    return buyers.map((who) => ({
      who,
      ware,
      cost,
      card,
      skills: trainableSkills(memberAt(state, who), line),
    }));
  });
  return { kind: "shop", offers };
}

/** The open question as the players hear it, or null if it is not theirs to answer. */
export function promptOf(game: Game, observed: Observations): Prompt | null {
  const { state, question } = game;
  switch (question.kind) {
    case "roll":
      return question.rolled
        ? shortRollPrompt(game, observed.scale, question)
        : { kind: "roll", pools: poolsOf(question) };
    case "turn": {
      observed.specialRunning = false;
      if (!question.conscious || !state.combat) return { kind: "unconscious", who: question.who };
      const prompt = turnPrompt(game, state.combat, question, observed);
      observed.lastSpecial = null;
      observed.locked = question.locked ?? NOTHING;
      observed.unhurt = NOTHING;
      return prompt;
    }
    case "pick":
      return question.reason.kind === "target" ? null : pickPrompt(game, question);
    case "pick-several": {
      const { kind, candidates, least, most } = question;
      return { kind, candidates, least, most };
    }
    case "choice":
      return choicePrompt(game, question);
    case "conversation":
      return conversationPrompt(game, question, observed);
    case "shop":
      return state.ending ? null : shopPrompt(game, question);
    case "guard":
      return guardPrompt(game, question);
    case "damage":
      return damagePrompt(game, question);
    default:
      return null;
  }
}

export function freeMovesOf(game: Game): FreeMoves {
  const freeMoves: FreeMoves = { revives: [], actions: [] };
  for (const who of moversOf(game)) {
    if (canRevive(game.script, memberAt(game.state, who))) freeMoves.revives.push(who);
    for (const power of powersOf(game, "action", asHero(who))) freeMoves.actions.push(power);
  }
  return freeMoves;
}
