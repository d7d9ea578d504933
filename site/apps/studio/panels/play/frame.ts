// The script of the frame that holds the game. A frame keeps the adventure's theme off the studio.
import type { Adventure } from "../../../../../ir/adventure.ts";
import type { Playtest } from "../../../../../ir/playtest.ts";
import type { Session } from "../../../../../runtime/saves/session.ts";
import { replayOf } from "../../../../../analysis/playtest/replay.ts";
import { openGameKey, setOpenGameKey, storedGames } from "../../../../storage/game-list.ts";
import { namespaceOf } from "../../../../storage/keys.ts";
import { fileUrl } from "../../../../ui/file-url.ts";
import { mountConsole, type MountedConsole } from "../../../console/index.ts";
import { startAt } from "../../author-tools/author-tools.tsx";
import type { GameParts } from "./job.ts";
import "../../../../ui/styles/whole-page.css";

export interface LoadedGame {
  consoleApp: MountedConsole;
  adventure: Adventure;
}

/** What the studio's page can do with the frame. */
export interface GameFrame {
  /** Takes a new version of the adventure, and keeps the game's place. */
  load(projectKey: string, parts: GameParts): LoadedGame;
  /** Shows a playtest's game after so many moves, or as many as fit. It gives their number, or -1. */
  showReplay(playtest: Playtest, moves: number): number;
  /** Returns to the author's own game. */
  endReplay(): void;
}

let game: (LoadedGame & { json: string }) | null = null;
let replay: { playtest: Playtest; sessions: Session[]; rest: Iterator<Session> } | null = null;
let links: HTMLLinkElement[] = [];

function applySheets(paths: string[]): void {
  const urls = paths.map((path) => fileUrl("./", path));
  if (urls.join() === links.map(({ href }) => href).join()) return;
  for (const link of links) link.remove();
  links = urls.map((href) =>
    Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
  );
  document.head.append(...links);
}

/** Opens the game that was played last, even in another tab, or else starts one. */
function mount(projectKey: string, adventure: Adventure): MountedConsole {
  const namespace = namespaceOf("./", `project ${projectKey}`);
  const [newest] = storedGames(namespace);
  if (newest && !openGameKey(namespace)) setOpenGameKey(namespace, newest.key);
  const element = document.getElementById("app") ?? document.body;
  const consoleApp = mountConsole(element, { adventure, root: "./", namespace });
  if (!consoleApp.session() && !newest?.archived) startAt(consoleApp, adventure, null);
  return consoleApp;
}

const gameFrame: GameFrame = {
  load(projectKey, { json, sheets }) {
    applySheets(sheets);
    if (game?.json === json) return game;
    const adventure = JSON.parse(json) as Adventure;
    game?.consoleApp.replaceAdventure(adventure);
    replay = null;
    game = { json, adventure, consoleApp: game?.consoleApp ?? mount(projectKey, adventure) };
    return game;
  },

  showReplay(playtest, moves) {
    if (!game) return -1;
    if (replay?.playtest !== playtest)
      replay = { playtest, sessions: [], rest: replayOf(game.adventure, playtest) };
    const { sessions, rest } = replay;
    while (sessions.length <= moves) {
      const next = rest.next();
      if (next.done) break;
      sessions.push(next.value);
    }
    const reached = Math.min(moves, sessions.length - 1);
    game.consoleApp.showUnstored(sessions[reached] ?? null);
    return reached;
  },

  endReplay() {
    replay = null;
    game?.consoleApp.showUnstored(null);
  },
};
Object.assign(globalThis, { gameFrame });

// A link to a page of the site has no page to lead to here, and would end the game's frame.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a[href]:not([target], [download])");
  if (link) event.preventDefault();
});
