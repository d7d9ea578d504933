import type { JSX } from "preact";
import type { GameEvent } from "../../../../runtime/game/events.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Phrasing } from "../../../phrasing/phrasing.ts";
import { DiceFaces } from "../../../ui/dice-faces.tsx";
import { useGame } from "../context.ts";
import { isHero } from "./event-text.ts";
import { Events } from "./events.tsx";
import { CurrentPassages } from "./passages.tsx";
import { Tips } from "./tips.tsx";

/** How many lines of earlier steps the feed shows. The log has the rest. */
const EARLIER_LINES = { wide: 30, narrow: 12 };
const MAX_LINES = 100;

/** The feed leaves out what the steps and the sidebar show, and what the next event replaces. */
function belongsInFeed(log: readonly GameEvent[], index: number, phrasing: Phrasing): boolean {
  const event = log[index];
  switch (event?.kind) {
    case "rolled":
      return event.test === "attack" || event.secret === true;
    case "split":
      return log[index + 1]?.kind !== "split";
    case "stat":
      return isHero(event.subject) || (event.value > 0 && log[index - 1]?.kind !== "hit");
    case "counter":
      return phrasing.title("counters", event.counter) !== null;
    default:
      return event?.kind !== "raised";
  }
}

/** The indexes to show: the last text, all from `firstFresh` on, and a few before that. */
function recentEvents(
  log: readonly GameEvent[],
  firstFresh: number,
  phrasing: Phrasing,
  maxEarlier: number,
): number[] {
  const text = log.findLastIndex(({ kind }) => kind === "text");
  const shown = new Set<number>();
  for (let index = text; log[index]?.kind === "text"; index--) shown.add(index);
  let earlier = 0;
  for (let index = log.length - 1; index >= 0 && shown.size < MAX_LINES; index--) {
    if (index < firstFresh && earlier === maxEarlier) break;
    if (!belongsInFeed(log, index, phrasing)) continue;
    shown.add(index);
    if (index < firstFresh) earlier++;
  }
  return [...shown].sort((a, b) => a - b);
}

/** Tells the narrator how a new version of the script has changed the game. */
function Notice(): JSX.Element | null {
  const { session, words } = useGame();
  const { notice } = session;
  return (
    notice && (
      <p class="notice fresh">
        {notice.scene !== "same" && words.console.changed[notice.scene]}{" "}
        {notice.dropped.length > 0 && words.console.dropped(notice.dropped.join(", "))}
      </p>
    )
  );
}

/** The last text, what has happened since, and what is to be read now. */
export function Feed(): JSX.Element {
  const { session, game, log, lastStep, controller, phrasing, wide, words } = useGame();
  const { question } = game;
  const firstFresh = log.length - lastStep.events.length;
  // A notice means that an edit to the script has moved the game back, so its last events are void.
  const shown = session.notice
    ? []
    : recentEvents(log, firstFresh, phrasing, wide ? EARLIER_LINES.wide : EARLIER_LINES.narrow);
  const eventsAt = (indexes: number[]): GameEvent[] => indexes.map((index) => itemAt(log, index));
  return (
    <div class="feed" role="region" aria-label={words.console.story} tabIndex={0}>
      <div class="column">
        <Events events={eventsAt(shown.filter((index) => index < firstFresh))} />
        <Events events={eventsAt(shown.filter((index) => index >= firstFresh))} fresh />
        {controller.thrown && (
          <DiceFaces key={`faces ${controller.revision}`} thrown={controller.thrown} />
        )}
        <Notice />
        {question.kind === "read" && (
          <div class="current" key={`step ${controller.revision}`}>
            <CurrentPassages readings={question.readings} />
          </div>
        )}
        <Tips key={`tips ${controller.revision}`} />
      </div>
    </div>
  );
}
