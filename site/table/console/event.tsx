/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { GameEvent } from "../../../runtime/game/events.ts";
import type { Reading } from "../../../runtime/game/questions.ts";
import { itemAt } from "../../../runtime/game/script.ts";
import { useGame } from "../app/context.ts";
import { Icon } from "../controls/icon.tsx";
import { Text } from "../screen/pieces.tsx";
import { eventText } from "./event-text.ts";

export function Passage({ reading: { aloud, prose } }: { reading: Reading }): JSX.Element {
  const { w } = useGame();
  return (
    <div class={aloud ? "aloud" : "note"}>
      <p class="label">
        {!aloud && <Icon name="lock" />}
        {aloud ? w.readAloud : w.note}{" "}
      </p>
      <Text prose={prose} />
    </div>
  );
}

const HEADINGS = new Set(["scene", "interlude", "combat", "turn", "conversation", "shop"]);

function toneOf(event: GameEvent): string {
  if (HEADINGS.has(event.kind)) return "mark";
  if (event.kind === "result") return event.success ? "good" : "bad";
  return event.kind === "action-opened" ? "opened" : "";
}

/** Whether two events say the same bare thing, such as "goes down", of two opponents of a kind. */
export function areAlike(a: GameEvent | undefined, b: GameEvent | undefined): boolean {
  const gist = (event: GameEvent | undefined): unknown =>
    event &&
    "subject" in event &&
    typeof event.subject !== "number" &&
    Object.keys(event).length === 2 &&
    `${event.kind} ${event.subject.opponent}`;
  return !!gist(a) && gist(a) === gist(b);
}

/** The event at a place in the log. The last of a run of like events speaks for them all. */
export function EventView({ at, fresh }: { at: number; fresh?: boolean }): JSX.Element | null {
  const context = useGame();
  const { log } = context;
  const event = itemAt(log, at);
  if (areAlike(event, log[at + 1])) return null;
  let times = 1;
  while (areAlike(event, log[at - times])) times++;
  if (event.kind === "text") return <Passage reading={event} />;
  const text = eventText(context, event, times);
  return text === null ? null : (
    <div class={`event ${toneOf(event)} ${fresh ? "fresh" : "earlier"}`}>
      <p>{text} </p>
      {event.kind === "action-opened" &&
        event.introduction.map((reading) => <Passage reading={reading} />)}
    </div>
  );
}
