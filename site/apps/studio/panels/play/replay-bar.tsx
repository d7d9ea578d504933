import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { printStep } from "../../../../../analysis/playtest/print.ts";
import { movesOf } from "../../../../../analysis/playtest/replay.ts";
import type { Playtest } from "../../../../../ir/playtest.ts";
import type { PanelProps, Place } from "../props.ts";
import { PlaceLink } from "../status.tsx";
import { WORDS } from "../words.ts";
import type { GameFrame, LoadedGame } from "./frame.ts";

/** A game to step through, with what it shows and the line that this is about. */
export interface Replay {
  playtest: Playtest;
  text: string;
  place: Place | null;
}

interface Props extends Pick<PanelProps, "goTo"> {
  replay: Replay;
  frame: GameFrame;
  game: LoadedGame;
  leave(): void;
}

export function ReplayBar({ replay, frame, game, leave, goTo }: Props): JSX.Element {
  const words = WORDS.play;
  const moves = movesOf(replay.playtest);
  const [wanted, setWanted] = useState(0);
  const [reached, setReached] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => setReached(frame.showReplay(replay.playtest, wanted)), [wanted, game]);
  useEffect(() => next.current?.focus(), []);
  const move = moves[reached - 1];
  const isBlocked = reached < wanted;
  const isAtEnd = isBlocked || reached === moves.length;
  // A button that is disabled would drop the focus.
  const stepper = (isOff: boolean, to: number): JSX.ButtonHTMLAttributes => ({
    type: "button",
    "aria-disabled": isOff,
    onClick: () => isOff || setWanted(to),
  });
  return (
    <section class="panel-replay" aria-label={words.replay}>
      <p>
        <strong>{replay.text}</strong> <PlaceLink place={replay.place} goTo={goTo} />
      </p>
      <p role="status">
        {move ? (
          <>
            {words.step(reached, moves.length)} <code>{printStep(move)}</code>
          </>
        ) : (
          reached === 0 && words.start(moves.length)
        )}{" "}
        {isBlocked && (reached < 0 ? words.noStart : words.misfit)}
      </p>
      <div class="panel-row">
        <button class="panel-button" {...stepper(reached <= 0, reached - 1)}>
          {words.previous}
        </button>
        <button class="panel-button main" {...stepper(isAtEnd, reached + 1)} ref={next}>
          {words.next}
        </button>
        <button class="panel-button" {...stepper(isAtEnd, moves.length)}>
          {words.last}
        </button>
        <button type="button" class="panel-link" onClick={leave}>
          {words.leave}
        </button>
      </div>
    </section>
  );
}
