import { type Illustrated, illustrationOf } from "../../ir/illustration.ts";
import type { Prose } from "../../ir/prose.ts";
import type { GameEvent } from "../game/events.ts";
import type { Game } from "../game/game.ts";
import { sceneNamed } from "../game/scenes.ts";
import { combatView, type CombatView } from "./combat.ts";
import { counterViews, type CounterView } from "./counters.ts";
import { folderOf, type HandoutView, latestHandout } from "./handouts.ts";
import { partyView, type MemberView } from "./party.ts";
import { promptOf, type Prompt } from "./prompt.ts";
import { speakerView, type SpeakerView } from "./speaker.ts";

const PASSAGES = 3;

/**
 * All that the players may see. Each field is named and copied, here and in the files beside this
 * one, so whatever is added to the game stays secret until it is added here too.
 */
export interface PlayersView {
  /** The last passages that have been read aloud, the newest last. */
  read: Prose[];
  /** The name of whoever said each of them. */
  saidBy: (string | null)[];
  /** Who is speaking now, or spoke last if nothing has been read since. */
  speaker: SpeakerView | null;
  scene: Illustrated;
  folder: HandoutView[];
  /** The id of the one in the folder that lies open. */
  openHandout: string | null;
  /** Changes whenever the story puts a handout before the players, or moves on from one. */
  handoutMoment: number;
  party: MemberView[];
  counters: CounterView[];
  combat: CombatView | null;
  prompt: Prompt | null;
}

function speakerNow({ question }: Game, log: readonly GameEvent[]): string | undefined {
  const reading = question.kind === "read" && question.readings.find(({ aloud }) => aloud);
  if (reading) return reading.speaker;
  const last = log.findLast(
    (event) => ["scene", "combat"].includes(event.kind) || (event.kind === "text" && event.aloud),
  );
  return last?.kind === "text" ? last.speaker : undefined;
}

/** `log` is of a paced game, in which text becomes an event only once it has been read. */
export function playersView(game: Game, log: readonly GameEvent[]): PlayersView {
  const { script, state } = game;
  const aloud = log
    .flatMap((event) => (event.kind === "text" && event.aloud ? [event] : []))
    .slice(-PASSAGES);
  const folder = folderOf(script, log);
  return {
    read: aloud.map(({ prose }) => prose),
    saidBy: aloud.map(({ speaker }) => speakerView(script.adventure, speaker)?.name ?? null),
    speaker: speakerView(script.adventure, speakerNow(game, log)),
    // The scene of a game whose own is gone is a stand-in.
    scene: state.halt ? {} : illustrationOf(sceneNamed(game, state.scene)),
    folder,
    openHandout: latestHandout(script, log, folder),
    handoutMoment: log.filter(({ kind }) => kind === "scene" || kind === "shown").length,
    party: partyView(game),
    counters: counterViews(game, log).filter(({ stale }) => !stale),
    combat: combatView(game),
    prompt: promptOf(game),
  };
}
