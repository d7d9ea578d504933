import type { Ware } from "../../../ir/statement.ts";
import type { Skill } from "../../../ir/terms.ts";
import type { Answer, AnswerOf } from "../answers.ts";
import { hasBit, setBit } from "../bits.ts";
import { asHero, canGain, gainCard } from "../cards.ts";
import { isMet } from "../conditions.ts";
import type { Task } from "../frames.ts";
import type { Game } from "../game.ts";
import { memberAt, skillOf } from "../party.ts";
import { canAfford, charge } from "../party-gold.ts";
import type { Cost, OpenWare, Question, QuestionOf } from "../questions.ts";
import { known, statementAt } from "../script.ts";
import { pushTasks } from "../stack.ts";
import { NONE, type Member } from "../state.ts";
import { costOf, lastingSkill } from "../stats.ts";

/** The skills that a hero can still train at a ware. */
export function trainableSkills(member: Member, ware: Ware): Skill[] {
  return ware.kind === "train"
    ? (Object.keys(member.skills) as Skill[]).filter(
        (skill) => lastingSkill(member, skill) < ware.upTo,
      )
    : [];
}

function canBuy(game: Game, who: number, ware: Ware, cost: Cost): boolean {
  const member = memberAt(game.state, who);
  return (
    canAfford(game, who, cost) &&
    (ware.kind === "sell"
      ? canGain(game, member, ware.card)
      : trainableSkills(member, ware).length > 0)
  );
}

/** In a ware's price and condition `the hero` is the buyer, unless the shop's block has one. */
function offersOf(game: Game, ware: Ware, index: number, frame: Task): OpenWare[] {
  const offers: OpenWare[] = [];
  const mark = game.script.markNumbers.get(ware);
  if (mark !== undefined && hasBit(game.state.marks, mark)) return offers;
  for (const who of game.state.seats) {
    const context = frame.hero === NONE ? { hero: who, foe: frame.foe } : frame;
    if (!isMet(game, ware.condition, context)) continue;
    const cost = costOf(game, ware.price, context);
    let offer = offers.find((one) => one.cost.amount === cost.amount);
    if (!offer) offers.push((offer = { ware: index, cost, customers: [], buyers: [] }));
    offer.customers.push(who);
    if (canBuy(game, who, ware, cost)) offer.buyers.push(who);
  }
  return offers;
}

export function stepShop(game: Game, frame: Task): Question {
  const statement = statementAt<"shop">(game.script, frame.node);
  const wares = statement.wares.flatMap((ware, index) => offersOf(game, ware, index, frame));
  return { kind: "shop", statement, wares };
}

function purchase(
  game: Game,
  question: QuestionOf<"shop">,
  answer: AnswerOf<"buy" | "train">,
): boolean {
  const { who } = answer;
  const open = question.wares.find(
    ({ ware, buyers }) => ware === answer.ware && buyers.includes(who),
  );
  const ware = question.statement.wares[answer.ware];
  if (!ware || !open) return false;
  const member = memberAt(game.state, who);
  if (answer.kind === "buy") {
    if (ware.kind !== "sell") return false;
    charge(game, who, open.cost);
    if (ware.once) setBit(game.state.marks, known(game.script.markNumbers, ware));
    pushTasks(game, gainCard(game, asHero(who), ware.card, null));
  } else {
    if (!trainableSkills(member, ware).includes(answer.skill)) return false;
    charge(game, who, open.cost);
    const value = (member.skills[answer.skill] = skillOf(member, answer.skill) + 1);
    game.listener?.({ kind: "trained", who, skill: answer.skill, value });
  }
  game.trace?.(ware);
  return true;
}

export function answerShop(game: Game, question: QuestionOf<"shop">, answer: Answer): boolean {
  if (answer.kind === "buy" || answer.kind === "train") return purchase(game, question, answer);
  if (answer.kind === "decline") game.state.stack.pop();
  return answer.kind === "decline";
}
