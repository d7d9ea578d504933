import { combatStatement } from "../../../runtime/game/combat/foes.ts";
import type { GameEvent } from "../../../runtime/game/events.ts";
import type { Position } from "../../../runtime/game/game.ts";
import { itemAt, known } from "../../../runtime/game/script.ts";
import type { Combat } from "../../../runtime/game/state.ts";
import type { Lesson } from "./prompt.ts";

/** What the players have seen since a hero last had a turn. */
export interface Witness {
  fights: number;
  lesson: Lesson | null;
  /** The special action is still under way. */
  watching: boolean;
}

function learn({ script }: Position, lesson: Lesson, event: GameEvent): void {
  switch (event.kind) {
    case "result":
      lesson.failed ||= !event.success;
      break;
    case "stat":
      if (typeof event.subject !== "number") lesson.dealt -= event.change;
      else if (event.stat === "stamina" || event.stat === "fate") lesson.purse += event.change;
      break;
    case "raised":
      // The Fate for a push was the hero's own idea.
      if (event.card === null) lesson.purse++;
      break;
    case "removed":
    case "withdrew":
      lesson.dealt += 3;
      break;
    case "returned":
    case "arrived":
      lesson.dealt -= 3;
      break;
    case "card-gained":
    case "card-lost":
    case "stunned":
      if (typeof event.subject !== "number") lesson.altered = true;
      else if (event.kind !== "stunned") lesson.stirred = true;
      break;
    case "counter":
      lesson.stirred ||=
        itemAt(script.adventure.counters, known(script.counters, event.counter)).title !== null;
      break;
    case "action-opened":
      lesson.stirred = true;
  }
}

function newLesson(position: Position, combat: Combat, id: string): Lesson {
  const action = combatStatement(position, combat).actions.findIndex((one) => one.id === id);
  return { action, failed: false, dealt: 0, purse: 0, stirred: false, altered: false };
}

export function witness(position: Position, seen: Witness, event: GameEvent): void {
  const { combat } = position.state;
  const { kind } = event;
  if (kind === "combat") {
    seen.fights++;
    seen.lesson = null;
  } else if (kind === "special" && combat) {
    seen.lesson = newLesson(position, combat, event.id);
    seen.watching = true;
  } else if (seen.lesson && seen.watching) {
    seen.watching = combat?.phase === "heroes";
    if (seen.watching) learn(position, seen.lesson, event);
  }
}
