/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { GameEvent } from "../../../runtime/game/events.ts";
import type { Reading } from "../../../runtime/game/questions.ts";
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

export function EventView({
  event,
  fresh,
}: {
  event: GameEvent;
  fresh?: boolean;
}): JSX.Element | null {
  const context = useGame();
  if (event.kind === "text") return <Passage reading={event} />;
  const text = eventText(context, event);
  return text === null ? null : (
    <div class={`event ${toneOf(event)} ${fresh ? "fresh" : "earlier"}`}>
      <p>{text} </p>
      {event.kind === "action-opened" &&
        event.introduction.map((reading) => <Passage reading={reading} />)}
    </div>
  );
}
