// Which line, or else which answer, shut the last way.
import type { Variable } from "../../../ir/adventure.ts";
import type { Statement } from "../../../ir/statement.ts";
import { answer } from "../../../runtime/game/answer.ts";
import type { Answer } from "../../../runtime/game/answers.ts";
import { activeCombat, combatStatement } from "../../../runtime/game/combat/opponents.ts";
import type { GameEvent } from "../../../runtime/game/events.ts";
import type { Game } from "../../../runtime/game/game.ts";
import { memberName } from "../../../runtime/game/party.ts";
import { isChallenge } from "../../../runtime/game/rolls/roll.ts";
import { sceneNamed } from "../../../runtime/game/scenes.ts";
import { itemAt, known, statementAt } from "../../../runtime/game/script.ts";
import { resumeGame, startGame } from "../../../runtime/game/start.ts";
import { copy, type State } from "../../../runtime/game/state.ts";
import { rowFor } from "../../../runtime/game/statements/table.ts";
import { targetOf } from "../../../runtime/game/statements/go-to.ts";
import { listed, quoted } from "../../playtest/wording.ts";
import type { Played, Prover } from "../prover.ts";
import { likelyPlays } from "../search/answers.ts";
import { worstFor } from "../search/rolls.ts";
import { fork } from "../search/states.ts";
import type { Phrase } from "./wording.ts";

/** Whether a game is past saving. */
export type IsLost = (game: Game) => boolean;

const CHANGES: readonly Statement["kind"][] = ["flag", "counter", "variable", "effect", "fight"];
const MOST_CHANGES = 30;
/** A line may spring a trap some answers after the last way round it was passed. */
const ANSWERS_AHEAD = 20;

export interface Cause extends Phrase {
  /** What happens, without where. */
  event: string;
  /** The title of the scene in which it happens. */
  scene: string;
}

interface Change extends Phrase {
  /** The game as it would go on if the line were not there. */
  without: State;
}

function eventText(game: Game, event: GameEvent): string | null {
  const { script, state } = game;
  const nameOf = (subject: number | { opponent: string }): string =>
    typeof subject === "number"
      ? memberName(state, subject)
      : known(script.opponents, subject.opponent).title;
  switch (event.kind) {
    case "card-lost":
    case "card-gained":
      return `${known(script.cards, event.card).title} is ${event.kind === "card-lost" ? "lost" : "gained"}`;
    case "gave":
      return `${known(script.cards, event.card).title} is handed to ${nameOf(event.to)}`;
    case "counter":
      return `${event.counter} becomes ${event.value}`;
    case "variable":
      return `${event.variable} becomes ${event.value}`;
    case "skill":
      return `${nameOf(event.who)} ${event.change < 0 ? "loses" : "gains"} ${event.skill.replace("-", " ")}`;
    case "stat":
      return event.stat === "stamina" && event.value === 0
        ? null
        : `${nameOf(event.subject)} ${event.change < 0 ? "loses" : "gains"} ${event.stat}`;
    case "fell":
    case "removed":
      return `${nameOf(event.subject)} falls`;
    case "withdrew":
    case "left":
      return `${nameOf(event.subject)} ${event.kind === "left" ? "leaves" : "withdraws"}`;
    case "arrived":
      return `${known(script.opponents, event.opponent).title} arrives`;
    default:
      return null;
  }
}

/** Notes the author's lines that change something as a game goes on, for as long as they are wanted. */
function watchChanges(
  { script, isOwn }: Prover,
  game: Game,
  isWanted: (statement: Statement) => boolean,
): Change[] {
  const changes: Change[] = [];
  let open: Change | undefined;
  game.trace = (node) => {
    if (!script.numbers.has(node) || Array.isArray(node)) return;
    const statement = node as Statement;
    open = undefined;
    if (
      !isWanted(statement) ||
      !CHANGES.includes(statement.kind) ||
      !isOwn(node) ||
      changes.length >= MOST_CHANGES
    )
      return;
    const text =
      statement.kind === "flag"
        ? `${statement.flag} is ${statement.value ? "set" : "cleared"}`
        : "";
    changes.push((open = { text, node, without: copy(game.state) }));
  };
  game.listener = (event) => void (open && (open.text ||= eventText(game, event) ?? ""));
  return changes;
}

/** The changes that follow from an answer: until a hero's next turn, or until play comes back to a scene. */
function changesAfter(
  prover: Prover,
  before: Game,
  given: Answer,
  staysInPhase: boolean,
): Change[] {
  const game = fork(before);
  const phase = staysInPhase && activeCombat(game.state)?.phase;
  const scenes = [game.state.scene];
  let isOver = false;
  const changes = watchChanges(prover, game, (statement) => {
    if (scenes.at(-1) !== game.state.scene) scenes.push(game.state.scene);
    const now = activeCombat(game.state)?.phase;
    isOver ||= new Set(scenes).size < scenes.length || (!!now && !!phase && now !== phase);
    const isWanted = !isOver;
    isOver ||= statement.kind === "go-to" && scenes.includes(targetOf(game, statement));
    return isWanted;
  });
  answer(game, given);
  for (let ahead = 0; ahead < ANSWERS_AHEAD && !isOver && game.question.kind !== "turn"; ahead++)
    likelyPlays(game, prover.matters)[0]?.(game);
  return changes;
}

/** The last line that took a card, without which the same answers would not lose the game. */
function earlierLoss(
  prover: Prover,
  { start, answers }: Played,
  isLost: IsLost,
): Change | undefined {
  const game = startGame(prover.script, start);
  const changes = watchChanges(
    prover,
    game,
    (statement) =>
      statement.kind === "effect" && ["lose-card", "lose-all"].includes(statement.effect.kind),
  );
  const losses = answers.flatMap((given, index) => {
    answer(game, given);
    return changes.splice(0).map((change) => ({ change, rest: answers.slice(index + 1) }));
  });
  return losses.findLast(({ change, rest }) => {
    const other = resumeGame(prover.script, copy(change.without));
    return change.text && rest.every((given) => answer(other, given)) && !isLost(other);
  })?.change;
}

function rollText(game: Game, given: Answer, isLost: IsLost): string {
  const { question } = game;
  const lower = fork(game);
  const isTooGood =
    "successes" in given &&
    given.successes !== worstFor(question, given) &&
    answer(lower, { ...given, successes: worstFor(question, given) }) &&
    !isLost(lower);
  if (question.kind !== "roll" || isChallenge(question))
    return `a roll ${isTooGood ? "succeeds" : "fails"}`;
  if (question.test === "attack") return `an attack ${isTooGood ? "hits" : "falls short"}`;
  return `a defence ${isTooGood ? "succeeds" : "fails"}`;
}

export const drawText = ({ id }: Variable, value: string): string => `${value} is drawn for ${id}`;

/** What an answer is, and the line that offered it, if that is not simply the statement that asked. */
function answerText(game: Game, given: Answer, isLost: IsLost): [text: string, node?: object] {
  const { script, state, question } = game;
  const combat = activeCombat(state);
  const power = (card: string, line: number): [string, object] => {
    const { title, lines } = known(script.cards, card);
    return [`${title} is used`, itemAt(lines, line)];
  };
  if ("line" in given) return power(given.card, given.line);
  if (given.kind === "give")
    return [`${known(script.cards, given.card).title} is handed to ${memberName(state, given.to)}`];
  if (given.kind === "push" || given.kind === "revive") {
    const { push, names } = script.rules;
    const currency = given.kind === "push" && push ? push.cost.currency : "fate";
    return [`${names[currency] ?? { fate: "Fate", gold: "gold", xp: "XP" }[currency]} is spent`];
  }
  if (question.kind === "roll") return [rollText(game, given, isLost)];
  if (given.kind === "choose" && question.kind === "choice") {
    const option = itemAt(question.statement.options, given.option);
    return [`${quoted(option.title)} is chosen`, option];
  }
  if (given.kind === "ask" && question.kind === "conversation") {
    const ask = itemAt(question.statement.asks, given.ask);
    return [`${quoted(ask.title)} is asked`, ask];
  }
  if ("ware" in given && question.kind === "shop") {
    const ware = itemAt(question.statement.wares, given.ware);
    return [
      ware.kind === "sell"
        ? `${known(script.cards, ware.card).title} is bought`
        : "training is bought",
      ware,
    ];
  }
  if (given.kind === "special" && combat) {
    const action = itemAt(combatStatement(game, combat).actions, given.action);
    return [`a hero takes ${quoted(action.title)}`, action];
  }
  if (given.kind === "draw" && question.kind === "draw")
    return [drawText(question.variable, given.value)];
  if (given.kind === "pick-several") {
    const names = given.candidates.map((who) => memberName(state, who));
    return [`${listed(names, "and") || "nobody"} ${names.length > 1 ? "are" : "is"} picked`];
  }
  if (given.kind === "die" && question.kind === "table" && question.amount)
    return [`the dice show ${given.value}`];
  if (given.kind === "die")
    return [
      `the dice show ${given.value}`,
      rowFor(statementAt<"table">(script, state.stack.at(-1)?.node ?? 0), given.value),
    ];
  if (question.kind === "narrator-action")
    return [
      `the narrator ${given.kind === "take" ? "takes" : "declines"} ${quoted(question.statement.title)}`,
    ];
  if (given.kind === "attack" && question.kind === "turn") {
    const used = question.weapons[given.weapon]?.power;
    return used ? power(used.card, used.line) : ["a hero attacks"];
  }
  if (given.kind === "pick" && question.kind === "pick" && question.among === "members")
    return [`${memberName(state, given.candidate)} is picked`];
  return [given.kind === "wait" ? "a hero waits" : "the table moves on"];
}

/** How many of a lost game's answers it takes until it is lost. */
export function answersUntilLost(
  prover: Prover,
  { start, answers }: Played,
  isLost: IsLost,
): number {
  let [safe, lost] = [-1, answers.length];
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1;
    if (isLost(prover.replay({ start, answers: answers.slice(0, middle) }))) lost = middle;
    else safe = middle;
  }
  return lost;
}

/**
 * `The Key is lost in The Well`, for a game that its last answer has lost. A line is to blame if the
 * game would not be lost without it, and otherwise the answer is.
 */
export function causeOf(prover: Prover, played: Played, isLost: IsLost): Cause {
  const { script, isOwn } = prover;
  const [before, given] = [
    prover.replay({ ...played, answers: played.answers.slice(0, -1) }),
    played.answers.at(-1) as Answer,
  ];
  const causeAt = (node: object, event: string, state: State): Cause => {
    const scene = sceneNamed(before, state.scene).title;
    return { text: `${event} in ${scene}`, node, event, scene };
  };
  const [text, offer] = answerText(before, given, isLost);
  const open = before.state.stack.flatMap((frame) =>
    frame.kind === "block" || frame.kind === "only" ? [] : (script.nodes[frame.node] ?? []),
  );
  const asker =
    [...open, ...(offer ? [offer] : [])].findLast(isOwn) ?? sceneNamed(before, before.state.scene);
  const deed = causeAt(asker, text, before.state);
  const blamed = (staysInPhase: boolean): Cause | undefined => {
    const change = changesAfter(prover, before, given, staysInPhase).findLast(
      ({ text, without }) => text && !isLost(resumeGame(script, copy(without))),
    );
    return change && causeAt(change.node, change.text, change.without);
  };
  const afterLoss = (): Cause | undefined => {
    const loss = earlierLoss(prover, played, isLost);
    const cause = loss && causeAt(loss.node, loss.text, loss.without);
    return cause && { ...cause, text: `${cause.text} and then ${deed.text}` };
  };
  // What a combat does each turn by itself is blamed last.
  return blamed(true) ?? afterLoss() ?? blamed(false) ?? deed;
}
