import { fork, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import type { EngineName } from "./engines.ts";
import type { Turn } from "./playing.ts";

/** An engine with a compiled story, and the turns that it has taken. */
export interface Player {
  engine: EngineName;
  file: string;
  copies: number;
  turns: Turn[];
}

const WARM_TURNS = 4;
const TURNS = 25;

function turnOf(child: ChildProcess): Promise<Turn> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`${child.spawnargs.join(" ")} has stopped.`));
    child.once("exit", fail).once("message", (turn: Turn) => {
      child.off("exit", fail);
      resolve(turn);
    });
    child.send("play");
  });
}

/** Each player has a process. Turns are short, so that a slow spell of the machine falls on all alike. */
export async function takeTurns(players: readonly Player[]): Promise<void> {
  const seats = players.map(({ engine, file, copies, turns }) => ({
    child: fork(join(import.meta.dirname, "playing.ts"), [engine, file, String(copies)]),
    turns,
  }));
  try {
    for (let round = -WARM_TURNS; round < TURNS; round++)
      for (const { child, turns } of seats) {
        const turn = await turnOf(child);
        if (round >= 0) turns.push(turn);
      }
  } finally {
    for (const { child } of seats) child.kill();
  }
}
