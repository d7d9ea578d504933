import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameEvent } from "../../../runtime/game/events.ts";
import type { Game } from "../../../runtime/game/game.ts";
import type { Question, QuestionOf } from "../../../runtime/game/questions.ts";
import type { Session } from "../../../runtime/saves/session.ts";
import type { Phrasing } from "../../phrasing/phrasing.ts";
import { useApp, type AppState } from "../../ui/app/context.ts";
import type { ScreenContent } from "../screen/index.ts";
import type { ConsoleController } from "./controller.ts";
import type { TableStep } from "./draws.ts";

/** A number stands for the hero sheet of that party member. */
export type DialogName =
  | number
  | "tools"
  | "log"
  | "board"
  | "handouts"
  | "moves"
  | "values"
  | "jump"
  | "join"
  | "settings"
  | "help";

export interface OpenGame {
  session: Session;
  game: Game;
  log: GameEvent[];
  lastStep: TableStep;
  /** What the players' screen shows. */
  content: ScreenContent;
  /** Names secrets too, so its sentences are for the narrator only. */
  phrasing: Phrasing;
  /** The name of a party member. */
  nameOf(who: number): string;
  /** Puts one of the players' handouts on their screen, or none. */
  openHandout(id: string | null): void;
  openDialog(dialog: DialogName | null): void;
}

export interface QuestionProps<Kind extends Question["kind"]> {
  question: QuestionOf<Kind>;
}

export type GameContextValue = AppState<ConsoleController> & OpenGame;

export const GameContext = createContext(null as unknown as OpenGame);

export const useConsole = (): AppState<ConsoleController> =>
  useApp() as AppState<ConsoleController>;

/** For components that are shown only while a game is open. */
export const useGame = (): GameContextValue => ({ ...useConsole(), ...useContext(GameContext) });
