import type { Passage } from "../../../ir/prose.ts";
import { isTelling, type Block, type Statement } from "../../../ir/statement.ts";
import type { BlockFrame } from "../frames.ts";
import type { Game } from "../game.ts";
import type { Question } from "../questions.ts";
import { readingsOf } from "../reading.ts";
import { blockAt } from "../script.ts";
import { runStatement } from "./run.ts";

/** Whose words these are: a speaker's, the narrator's own (`""`), or nobody's, for a plain note. */
const voiceOf = ({ aloud, speaker }: Passage): string | null => speaker ?? (aloud ? "" : null);

/** The passages that are read in one go, which is until someone else speaks. */
function passagesFrom(block: Block, start: number): Passage[] {
  const passages: Passage[] = [];
  let voice: string | null = null;
  for (let next = block[start]; next?.kind === "text"; next = block[start + passages.length]) {
    voice ??= voiceOf(next);
    if ((voiceOf(next) ?? voice) !== voice) break;
    passages.push(next);
  }
  return passages;
}

function runNext(game: Game, frame: BlockFrame, statement: Statement): void {
  frame.next++;
  game.state.effort++;
  if (frame.repeat && !isTelling(statement) && statement.kind !== "if") return;
  game.trace?.(statement);
  runStatement(game, statement, frame);
}

/** Text that an `{if}` has left empty makes no pause. */
function readFrom(game: Game, frame: BlockFrame, block: Block): Question | null {
  const readings = readingsOf(game, passagesFrom(block, frame.next), frame);
  if (readings.length > 0) return { kind: "read", readings };
  finishReading(game, frame);
  return null;
}

export function stepBlock(game: Game, frame: BlockFrame): Question | null {
  const block = blockAt(game.script, frame.node);
  const statement = block[frame.next];
  if (!statement) game.state.stack.pop();
  else if (game.state.paced && statement.kind === "text") return readFrom(game, frame, block);
  else runNext(game, frame, statement);
  return null;
}

/** Text counts as read, and becomes an event, only when the narrator goes on from it. */
export function finishReading(game: Game, frame: BlockFrame): void {
  for (const passage of passagesFrom(blockAt(game.script, frame.node), frame.next))
    runNext(game, frame, passage);
}
