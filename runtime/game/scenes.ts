import type { Scene } from "../../ir/adventure.ts";
import { setBit } from "./bits.ts";
import { asHero, expire, hooksOf } from "./cards.ts";
import { activeCombat } from "./combat/opponents.ts";
import { stopCombat } from "./combat/stop.ts";
import type { LeaveFrame } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { loseGame } from "./lose-game.ts";
import { isConscious, isPartyDown, memberAt } from "./party.ts";
import { renewPowers } from "./powers.ts";
import { itemAt, known } from "./script.ts";
import { NOBODY, pushBlock, pushTasks } from "./stack.ts";
import { NONE } from "./state.ts";
import { changeCurrency, changeStamina } from "./stats.ts";

const SCENE_ENDS = ["scene"] as const;
/** Outside combat, a scene counts as one turn and one combat for a card's limits. */
export const SCENE_RENEWS = ["turn", "combat"] as const;

export function sceneNamed({ script }: Position, id: string): Scene {
  return itemAt(script.adventure.scenes, known(script.scenes, id));
}

export function enterScene(game: Game, id: string): void {
  const index = known(game.script.scenes, id);
  const scene = itemAt(game.script.adventure.scenes, index);
  game.state.scene = id;
  game.state.act = scene.act ?? game.state.act;
  pushBlock(game, scene.body, NOBODY, false, itemAt(game.script.sceneBodies, index));
  game.listener?.({ kind: "scene", id, title: scene.title });
  if (scene.place) game.listener?.({ kind: "revealed", place: scene.place, here: true });
}

/** A scene counts as visited once it is left. Returns false if no `visited` asks about it. */
export function setVisited({ script, state }: Position, id: string, isVisited: boolean): boolean {
  const mark = script.visits.get(id);
  if (mark !== undefined) setBit(state.marks, mark, isVisited);
  return mark !== undefined;
}

export function leaveFor(game: Game, scene: string): void {
  const stage = activeCombat(game.state) ? "combat" : "stack";
  game.state.stack.push({
    kind: "leave",
    node: NONE,
    hero: NONE,
    foe: NONE,
    scene,
    stage,
    rescued: false,
  });
}

/** When a scene has run to its end, play goes on with the next in the script. */
export function leaveForNextScene(game: Game): void {
  const { script, state } = game;
  const next = script.adventure.scenes[known(script.scenes, state.scene) + 1];
  if (next) leaveFor(game, next.id);
  else state.halt = { reason: "no-next-scene", node: NONE };
}

function endAct(game: Game, act: number): void {
  const { state } = game;
  const paid = !state.paidActs.includes(act);
  if (paid) state.paidActs.push(act);
  game.listener?.({ kind: "act-ended", act, paid });
  state.members.forEach(
    (member, who) => member.present && !isConscious(state, who) && changeStamina(game, who, 1),
  );
  if (paid)
    for (const who of state.seats) changeCurrency(game, who, "fate", game.script.rules.fatePerAct);
  renewPowers(game, ["act"]);
}

/** Does the next stage of leaving a scene. Cards that a stage sets off run before the next. */
export function stepLeave(game: Game, frame: LeaveFrame): null {
  const { state } = game;
  switch (frame.stage) {
    case "combat":
      // The frames below stay for one more step, so that the party-down check finds their handlers.
      frame.stage = "stack";
      stopCombat(game);
      break;
    case "stack":
      frame.rescued = state.stack.some(({ kind }) => kind === "rescue");
      frame.stage = "scene";
      setVisited(game, state.scene, true);
      // Emptying the array would give up its storage.
      while (state.stack.length > 1) state.stack.pop();
      state.stack[0] = frame;
      expire(game, SCENE_ENDS);
      break;
    case "scene": {
      const { act } = sceneNamed(game, frame.scene);
      frame.stage = state.act !== null && act !== null && act !== state.act ? "act-hooks" : "enter";
      break;
    }
    case "act-hooks":
      frame.stage = "act-cards";
      pushTasks(
        game,
        state.seats.flatMap((who) => hooksOf(game, memberAt(state, who), "act-end", asHero(who))),
      );
      break;
    case "act-cards":
      frame.stage = "act";
      expire(game, ["act"]);
      break;
    case "act":
      frame.stage = "enter";
      if (state.act !== null) endAct(game, state.act);
      break;
    case "enter":
      state.stack.pop();
      renewPowers(game, SCENE_RENEWS);
      if (frame.rescued && isPartyDown(state)) loseGame(game);
      if (state.ending) break;
      if (game.script.keepsPreviousScene && frame.scene !== state.scene)
        state.previousScene = state.scene;
      enterScene(game, frame.scene);
  }
  return null;
}
