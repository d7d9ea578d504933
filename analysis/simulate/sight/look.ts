import { asHero } from "../../../runtime/game/cards.ts";
import { foeAt } from "../../../runtime/game/combat/foes.ts";
import { amountOf } from "../../../runtime/game/formulas.ts";
import type { Game, Position } from "../../../runtime/game/game.ts";
import { canRevive, moversOf } from "../../../runtime/game/moves.ts";
import { memberAt } from "../../../runtime/game/party.ts";
import { powersOf } from "../../../runtime/game/powers.ts";
import type { PickQuestion, QuestionOf, RollQuestion } from "../../../runtime/game/questions.ts";
import { hasRolled, slotOf } from "../../../runtime/game/rolls/slots.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import { trainableSkills } from "../../../runtime/game/statements/shop.ts";
import { adviceFor } from "../../../runtime/odds/advice.ts";
import { riskOf, turnPrompt } from "./battlefield.ts";
import { deedOf, facesOf } from "./faces.ts";
import type { ChoicePrompt, Deed, Pause, Pool, Prompt, Sheets, ShortPrompt } from "./prompt.ts";
import type { Witness } from "./witness.ts";

const HEARD_SHORT = {
  "worth-it": 1,
  hard: 2,
  "not-worth-it": 3,
  "can-close": null,
  "cannot-close": null,
};

export function sheetsOf({ script, state }: Position): Sheets {
  const faces = facesOf(script);
  return { members: state.members, seats: state.seats, face: (card) => known(faces, card) };
}

const isAgainstFoe = ({ test }: RollQuestion): boolean => test === "attack" || test === "defence";

/** The group picks who rolls a `one` challenge. Any other roll is made by the next hero in line. */
function poolsOf(question: RollQuestion): Pool[] {
  const isShown = isAgainstFoe(question);
  const pools: Pool[] = [];
  for (const slot of question.slots) {
    if (hasRolled(slot)) continue;
    let way = 0;
    for (const { dice, target } of slot.ways)
      pools.push({ who: slot.who, way: way++, dice, target: isShown ? target : null });
    if (question.test !== "one") break;
  }
  return pools;
}

function shortPrompt(game: Game, question: RollQuestion): ShortPrompt {
  const { test, slots, attack, foe } = question;
  const damage = attack ? amountOf(game, attack.damage, { hero: itemAt(slots, 0).who, foe }) : 0;
  const prompt: ShortPrompt = { kind: "short", test, offers: [], canClose: false, damage };
  for (const extra of question.extras) {
    const slot = slotOf(question, extra.who);
    const advice = slot && adviceFor(question, slot);
    if (!advice) continue;
    prompt.canClose = advice.verdict === "can-close";
    prompt.offers.push({
      extra,
      short: isAgainstFoe(question) ? advice.short : HEARD_SHORT[advice.verdict],
    });
  }
  return prompt;
}

function purposeOf({ reason }: PickQuestion): Deed | null {
  if (reason.kind === "payer")
    return {
      kind: reason.cost.currency,
      foes: false,
      reach: "one",
      amount: -reason.cost.amount,
      card: "",
    };
  return reason.kind === "statement" && reason.statement.kind === "effect"
    ? deedOf(reason.statement.who, reason.statement.effect)
    : null;
}

function pickPrompt({ state }: Game, question: PickQuestion): Prompt {
  const { candidates, among } = question;
  const foes = among === "foes" ? candidates.map((foe) => foeAt(state, foe).stamina) : null;
  return { kind: "pick", candidates, foes, deed: purposeOf(question) };
}

function choicePrompt({ script }: Game, question: QuestionOf<"choice">): Prompt {
  const { statement } = question;
  const options: ChoicePrompt["options"] = [];
  for (const { option } of question.options)
    options.push({ option, unwise: itemAt(statement.options, option).unwise === true });
  return { kind: "choice", place: known(script.numbers, statement), options };
}

function guardPrompt(game: Game, { who, foe, attack, powers }: QuestionOf<"guard">): Prompt {
  return {
    kind: "guard",
    who,
    damage: amountOf(game, attack.damage, { hero: who, foe }),
    risk: riskOf(game, attack, { hero: who, foe }),
    guards: powers.map((power) => ({
      power,
      risk: riskOf(game, attack, { hero: power.who, foe }),
    })),
  };
}

function damagePrompt({ state }: Game, { who, side, blows, powers }: QuestionOf<"damage">): Prompt {
  const { foe, damage } = itemAt(blows, 0);
  const room = foeAt(state, foe).stamina - damage;
  return { kind: "damage", who, taken: side === "taken", damage, room, powers };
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
export function look(game: Game, seen: Witness): Prompt | null {
  const { state, question } = game;
  switch (question.kind) {
    case "roll":
      return question.rolled
        ? shortPrompt(game, question)
        : { kind: "roll", pools: poolsOf(question) };
    case "turn": {
      seen.watching = false;
      if (!question.conscious || !state.combat) return { kind: "unconscious", who: question.who };
      const { lesson } = seen;
      seen.lesson = null;
      return turnPrompt(game, state.combat, question, seen.fights, lesson);
    }
    case "pick":
      return question.reason.kind === "target" ? null : pickPrompt(game, question);
    case "choice":
      return choicePrompt(game, question);
    case "conversation":
      return {
        kind: "conversation",
        unasked: question.asks.find(({ asked }) => !asked)?.ask ?? null,
      };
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

export function pauseOf(game: Game): Pause {
  const pause: Pause = { revives: [], actions: [] };
  for (const who of moversOf(game)) {
    if (canRevive(memberAt(game.state, who))) pause.revives.push(who);
    for (const power of powersOf(game, "action", asHero(who))) pause.actions.push(power);
  }
  return pause;
}
