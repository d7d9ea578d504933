import type { JSX } from "preact";
import type { Words } from "../../../locales/index.ts";
import { Dialog } from "../../../ui/app/dialog.tsx";
import { Settings } from "../../../ui/app/settings.tsx";
import { ExportButton } from "../../../ui/app/warnings.tsx";
import { useGame, type DialogName } from "../context.ts";
import { NarratorBoard } from "./board.tsx";
import { Handouts } from "./handouts.tsx";
import { Help } from "./help.tsx";
import { HeroSheet } from "./hero.tsx";
import { Join } from "./join.tsx";
import { Log } from "./log.tsx";
import { Moves } from "./moves.tsx";
import { Jump, Values } from "./values.tsx";

function dialogTitle(words: Words, name: keyof typeof BODIES): string {
  if (name === "handouts") return words.handouts.folder;
  return name === "settings" ? words.menu.settings : words.console[name];
}

function Tools(): JSX.Element {
  const { controller, game, openDialog, content, words } = useGame();
  const { screenUrl } = controller.options;
  const link = (name: keyof typeof BODIES): JSX.Element => (
    <button onClick={() => openDialog(name)}>{dialogTitle(words, name)}</button>
  );
  const showPlayersView = (): void => {
    openDialog(null);
    controller.showView("players");
  };
  return (
    <>
      <div class="choices pairs">
        {link("log")}
        {content.combat && link("board")}
        {game.script.handouts.size > 0 && link("handouts")}
        <button onClick={showPlayersView}>{words.console.playersView}</button>
        {screenUrl && (
          <a class="button" href={screenUrl} target="_blank" rel="opener">
            {words.console.secondWindow}
          </a>
        )}
      </div>
      <h3>{words.console.lastWord}</h3>
      <div class="choices pairs">
        {link("moves")}
        {link("values")}
        {link("jump")}
        {link("join")}
      </div>
      <h3>{words.console.thisDevice}</h3>
      <div class="choices pairs">
        {link("settings")}
        {link("help")}
        <ExportButton />
        <button onClick={() => controller.showView("menu")}>{words.menu.allGames}</button>
      </div>
    </>
  );
}

const BODIES = {
  tools: Tools,
  log: Log,
  board: NarratorBoard,
  handouts: Handouts,
  moves: Moves,
  values: Values,
  jump: Jump,
  join: Join,
  settings: Settings,
  help: Help,
};

export function OpenDialog({ name }: { name: DialogName }): JSX.Element {
  const { nameOf, openDialog, words } = useGame();
  const close = (): void => openDialog(null);
  if (typeof name === "number")
    return (
      <Dialog title={nameOf(name)} close={close}>
        <HeroSheet who={name} />
      </Dialog>
    );
  const Body = BODIES[name];
  return (
    <Dialog title={dialogTitle(words, name)} close={close}>
      <Body />
    </Dialog>
  );
}
