import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AuthorTools } from "../../author-tools/author-tools.tsx";
import { FileAddresses } from "../file-addresses.ts";
import { useFollowing, useJob } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { ProgressBar, SetbackNote } from "../status.tsx";
import { WORDS } from "../words.ts";
import type { GameFrame, LoadedGame } from "./frame.ts";
import { openGameFrame } from "./open-frame.ts";
import { ReplayBar, type Replay } from "./replay-bar.tsx";

const TYPING_PAUSE_MS = 350;

interface Props extends PanelProps {
  isShown: boolean;
  replay: Replay | null;
  endReplay(): void;
}

export function PlayTab(props: Props): JSX.Element {
  const { projectKey, files, entry, isShown, replay, endReplay, goTo, edit } = props;
  const job = useJob("game", props, { keepWorker: true });
  useFollowing(job, files, isShown, TYPING_PAUSE_MS);
  const [frame, setFrame] = useState<GameFrame | null>(null);
  const [game, setGame] = useState<LoadedGame | null>(null);
  const element = useRef<HTMLIFrameElement>(null);
  const opening = useRef<Promise<GameFrame>>();
  const [addresses] = useState(() => new FileAddresses());
  const { last, setback, progress } = job;

  // Taking in a new version is work for the page, so one that typing has overtaken is passed over.
  const isWanted = !job.isStale || !game || setback !== null;
  useEffect(() => {
    const iframe = element.current;
    if (!iframe || !last || !isWanted) return;
    const load = async (): Promise<void> => {
      await addresses.add(last.result.files);
      const opened = await (opening.current ??= openGameFrame(iframe, addresses));
      setFrame(opened);
      setGame(opened.load(projectKey, last.result));
    };
    void load();
  }, [last, isWanted]);
  useEffect(() => () => addresses.revoke(), []);
  const isReplaying = replay !== null;
  useLayoutEffect(() => (isReplaying ? () => frame?.endReplay() : undefined), [isReplaying, frame]);

  const append = (playtest: string): void => {
    const text = files.get(entry);
    if (typeof text === "string") edit(new Map([[entry, `${text.trimEnd()}\n\n${playtest}`]]));
  };
  const leave = (): void => {
    endReplay();
    element.current?.focus();
  };
  return (
    <>
      {/* A frame that is moved in the page is emptied, so its neighbours are always there. */}
      <div>
        {game && frame && replay ? (
          <ReplayBar key={replay} {...{ replay, frame, game, leave, goTo }} />
        ) : (
          game && (
            <div class="author-bar">
              <AuthorTools
                consoleApp={game.consoleApp}
                adventure={game.adventure}
                append={append}
              />
            </div>
          )
        )}
        {!game && progress && <ProgressBar progress={progress} />}
      </div>
      <iframe
        ref={element}
        class={game ? "panel-game" : "panel-game empty"}
        title={WORDS.play.frame}
      />
      <div role="status">
        {setback && (
          <SetbackNote
            setback={setback}
            note={game !== null && WORDS.play.earlier}
            retry={() => void job.run(undefined)}
            goTo={goTo}
          />
        )}
      </div>
    </>
  );
}
