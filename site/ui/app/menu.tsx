import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Prose } from "../../../ir/prose.ts";
import { uploadJson } from "../../storage/files.ts";
import { gamesElsewhere, storedGames } from "../../storage/game-list.ts";
import { ProseBlock } from "../prose-block.tsx";
import { useApp } from "./context.ts";
import { Dialog } from "./dialog.tsx";
import { GameCard } from "./game-card.tsx";
import { Dock, Page } from "./layout.tsx";
import { Settings } from "./settings.tsx";

/** Only Safari has `navigator.standalone`, and only Safari keeps an installed site's games apart. */
function InstalledNote({ hasGames }: { hasGames: boolean }): JSX.Element | null {
  const { words } = useApp();
  const { standalone } = navigator as { standalone?: boolean };
  if (standalone === undefined || !(standalone || hasGames)) return null;
  return <small>{standalone ? words.menu.installed : words.menu.beforeInstalling}</small>;
}

interface MenuProps {
  label: string;
  title: string;
  blurb: Prose;
  /** The URL of the cover. */
  picture?: string | undefined;
  begin(): void;
}

/** The first view of an app: the title, the stored games, and the way to a new one. */
export function Menu({ label, title, blurb, picture, begin }: MenuProps): JSX.Element {
  const { controller, words } = useApp();
  const { namespace, coverUrl } = controller.options;
  const [settingsOpen, setSettingsOpen] = useState(false);
  const games = storedGames(namespace);
  const elsewhere = gamesElsewhere(namespace);
  const unfinished = games.find(({ ended }) => !ended);
  return (
    <>
      <Page class="menu">
        {picture && <img class="cover-picture" src={picture} alt="" />}
        <p class="label">{label}</p>
        <h1>{title}</h1>
        <ProseBlock prose={blurb} />
        {controller.session && (
          <button class="main" onClick={() => controller.showView("play")}>
            {words.menu.backToUnsaved}
          </button>
        )}
        {games.length > 0 ? (
          <>
            <h2>{words.menu.yourGames}</h2>
            <ul class="games">
              {games.map((game) => (
                <GameCard key={game.key} game={game} primary={game === unfinished} />
              ))}
            </ul>
          </>
        ) : (
          <p class="welcome">{words.menu.welcome}</p>
        )}
        {elsewhere.length > 0 && (
          <>
            <h2>{words.menu.elsewhere}</h2>
            <small>{words.menu.elsewhereHint}</small>
            <ul class="games">
              {elsewhere.map((game) => (
                <GameCard key={game.key} game={game} primary={false} />
              ))}
            </ul>
          </>
        )}
        <InstalledNote hasGames={games.length > 0} />
        <div class="row">
          <button class="plain" onClick={() => uploadJson((data) => controller.importFile(data))}>
            {words.menu.import}
          </button>
          <button class="plain" onClick={() => setSettingsOpen(true)}>
            {words.menu.settings}
          </button>
          {coverUrl && (
            <a class="button plain" href={coverUrl}>
              {words.menu.cover}
            </a>
          )}
        </div>
        <small class="offline-ready">{words.site.offlineReady}</small>
      </Page>
      <Dock>
        <button class={unfinished ? "" : "main"} onClick={begin}>
          {words.menu.newGame}
        </button>
      </Dock>
      {settingsOpen && (
        <Dialog title={words.menu.settings} close={() => setSettingsOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </>
  );
}
