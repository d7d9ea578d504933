/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { GameEvent } from "../../../runtime/game/events.ts";
import { useGame } from "../app/context.ts";
import { Faces } from "../controls/faces.tsx";
import { EventView, Passage } from "./event.tsx";
import { Tips } from "./tips.tsx";

const RECENT = 30;

/** Where the last run of text begins. */
function lastTextAt(log: readonly GameEvent[]): [number, number] {
  const end = log.findLastIndex(({ kind }) => kind === "text") + 1;
  let start = end;
  while (log[start - 1]?.kind === "text") start--;
  return [start, end];
}

function Notice(): JSX.Element | null {
  const { session, w } = useGame();
  const { notice } = session;
  return (
    notice && (
      <p class="notice fresh">
        {notice.scene !== "same" && w.changed[notice.scene]}{" "}
        {notice.dropped.length > 0 && w.dropped(notice.dropped.join(", "))}
      </p>
    )
  );
}

/** The last text, what has happened since, and what is to be read now. */
export function Feed(): JSX.Element {
  const { session, game, log, desk, w } = useGame();
  const { save } = session;
  const { question } = game;
  const fresh = log.length - (save.journal[save.cursor - 1]?.events ?? save.opening).length;
  const [start, end] = lastTextAt(log);
  const recent = Math.max(end, log.length - RECENT);
  const view = (from: number, to?: number): JSX.Element[] =>
    log
      .slice(from, to)
      .map((event, index) => (
        <EventView
          key={from + index}
          event={event}
          fresh={from + index >= fresh && event.kind !== "text" && !session.notice}
        />
      ));
  return (
    <div class="feed" role="region" aria-label={w.story} tabIndex={0}>
      <div class="column">
        {view(Math.min(start, Math.max(fresh, log.length - RECENT)), end)}
        {view(recent)}
        {desk.thrown && <Faces key={`faces ${desk.step}`} thrown={desk.thrown} />}
        <Notice />
        {question.kind === "read" && (
          <div class="current" key={`step ${desk.step}`}>
            {question.readings.map((reading) => (
              <Passage reading={reading} />
            ))}
          </div>
        )}
        <Tips key={`tips ${desk.step}`} />
      </div>
    </div>
  );
}
