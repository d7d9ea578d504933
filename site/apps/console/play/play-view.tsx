import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { sceneNamed } from "../../../../runtime/game/scenes.ts";
import { memberName } from "../../../../runtime/game/party.ts";
import { logOf, type Session } from "../../../../runtime/saves/session.ts";
import { PlayBar } from "../../../ui/app/layout.tsx";
import { useOpenHandout } from "../../../ui/game/open-handout.ts";
import { useWakeLock } from "../../../ui/wake-lock.ts";
import { Screen } from "../../screen/index.ts";
import { GameContext, useConsole, type DialogName, type OpenGame } from "../context.ts";
import { OpenDialog } from "../dialogs/open-dialog.tsx";
import { lastStepOf } from "../draws.ts";
import { NextStep } from "../steps/next-step.tsx";
import { useBroadcast } from "./broadcast.ts";
import { Feed } from "./feed.tsx";
import { phrasingFor, screenContentOf } from "./screen-content.ts";
import { useShortcuts } from "./shortcuts.ts";
import { Sidebar } from "./sidebar.tsx";
import { useStepChange } from "./step-change.ts";

/** An open game: the party, the story so far and the next step, or else the players' view. */
export function PlayView({ session }: { session: Session }): JSX.Element {
  const { controller, words } = useConsole();
  const { game, save } = session;
  const { state, script } = game;
  const [dialog, openDialog] = useState<DialogName | null>(null);
  const element = useRef<HTMLDivElement>(null);
  const log = useMemo(() => logOf(session), [session]);
  const shown = useMemo(() => screenContentOf(game, log, controller.thrown), [session]);
  const [open, openHandout] = useOpenHandout(shown);
  const context = useMemo(
    (): OpenGame => ({
      session,
      game,
      log,
      lastStep: lastStepOf(save),
      content: { ...shown, openHandout: open },
      phrasing: phrasingFor(game, true),
      // The log of an imported save may name anyone.
      nameOf: (who) => (state.members[who] ? memberName(state, who) : "?"),
      openHandout,
      openDialog,
    }),
    [session, open],
  );
  useWakeLock();
  // A tab that another has overtaken has only an old state of the game to show.
  const isOvertaken = controller.storageProblem === "conflict";
  useBroadcast(controller.options.namespace, isOvertaken ? null : context.content);
  useShortcuts(element, openDialog);
  const announcement = useStepChange(
    element,
    `${controller.revision} ${controller.view}`,
    dialog !== null,
  );

  if (controller.view === "players")
    return (
      <div class="players-view" ref={element}>
        <Screen title={script.adventure.title} content={context.content} />
        <button data-key="p" onClick={() => controller.showView("play")}>
          {words.console.backToConsole}
        </button>
      </div>
    );
  // If the author has removed the game's scene, `state.scene` is only a placeholder.
  const sceneGone = state.halt?.reason === "scene-gone";
  const act = script.adventure.acts.find(({ number }) => !sceneGone && number === state.act);
  return (
    <GameContext.Provider value={context}>
      <div
        class="console"
        ref={element}
        data-cursor={save.cursor}
        data-reading={game.question.kind === "read" || undefined}
      >
        <PlayBar
          caption={act?.title ?? script.adventure.title}
          title={sceneGone ? words.console.halted : sceneNamed(game, state.scene).title}
          save={save}
          openMenu={() => openDialog("tools")}
        />
        <Sidebar />
        <Feed />
        {!isOvertaken && <NextStep key={controller.revision} />}
        <div class="visually-hidden" aria-live="polite" aria-atomic="true" ref={announcement} />
        {dialog !== null && <OpenDialog key={dialog} name={dialog} />}
      </div>
    </GameContext.Provider>
  );
}
