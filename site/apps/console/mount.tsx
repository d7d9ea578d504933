import { render, type JSX } from "preact";
import type { Adventure } from "../../../ir/adventure.ts";
import type { Setup } from "../../../runtime/game/start.ts";
import type { Session } from "../../../runtime/saves/session.ts";
import { wordsOf } from "../../locales/index.ts";
import { storedGames } from "../../storage/game-list.ts";
import { Frame } from "../../ui/app/frame.tsx";
import { Menu } from "../../ui/app/menu.tsx";
import { startApp } from "../../ui/app/start.ts";
import { fileUrl } from "../../ui/file-url.ts";
import { ConsoleController, type ConsoleOptions } from "./controller.ts";
import { PlayView } from "./play/play-view.tsx";
import { NewGame } from "./setup/new-game.tsx";
import "./styles/play.css";
import "./styles/steps.css";
import "./styles/setup.css";
import { blurbOf } from "../../../runtime/views/start.ts";

/** What the page around a console can do with it. */
export interface MountedConsole {
  session(): Session | null;
  /** Takes a recompiled adventure, and keeps the game's place as a republished site would. */
  replaceAdventure(adventure: Adventure): void;
  /** Starts a new game at once. */
  start(setup: Setup): void;
  /** Shows a game that is never stored. Null returns to the game that was open before. */
  showUnstored(session: Session | null): void;
  /** Tells the narrator that there is a newer version, which `applyUpdate` switches to. */
  offerUpdate(applyUpdate: () => void): void;
  unmount(): void;
}

function Root({ controller }: { controller: ConsoleController }): JSX.Element {
  const { adventure, options, view, session } = controller;
  const { language, title, cover } = adventure;
  const words = wordsOf(adventure);
  const label = words.rules.partySize(adventure.party.min, adventure.party.max);
  const begin = (): void =>
    options.party ? controller.start({ party: options.party }) : controller.showView("setup");
  return (
    <Frame controller={controller} words={words} language={language}>
      {view === "setup" ? (
        <NewGame />
      ) : view !== "menu" && session ? (
        <PlayView session={session} />
      ) : (
        <Menu
          label={label}
          title={title}
          blurb={blurbOf(adventure)}
          picture={cover && fileUrl(options.root, cover.path)}
          begin={begin}
        />
      )}
    </Frame>
  );
}

/** Puts the narrator's console into an element, which must have a height of its own. */
export function mountConsole(element: HTMLElement, options: ConsoleOptions): MountedConsole {
  const lifetime = new AbortController();
  const controller = startApp(element, {
    createController: (redraw) => new ConsoleController(options, redraw),
    view: (controller) => <Root controller={controller} />,
    signal: lifetime.signal,
  });

  controller.safely(() => {
    if (controller.reopen() || !options.party) return;
    const [newest] = storedGames(options.namespace);
    if (newest) controller.open(newest.key);
    else controller.start({ party: options.party });
  });

  return {
    session: () => controller.session,
    replaceAdventure: (next) => controller.safely(() => controller.replaceAdventure(next)),
    start: (setup) => controller.start(setup),
    showUnstored: (session) => controller.safely(() => controller.showUnstored(session)),
    offerUpdate: (applyUpdate) => controller.set({ applyUpdate }),
    unmount: () => {
      lifetime.abort();
      render(null, element);
    },
  };
}
