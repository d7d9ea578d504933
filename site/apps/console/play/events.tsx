import type { ComponentChildren, JSX } from "preact";
import type { OpponentRef, GameEvent } from "../../../../runtime/game/events.ts";
import { allSeats } from "../../../../runtime/game/party.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import { CardFace, rulesOf } from "../../../ui/game/cards.tsx";
import { HandoutSheet } from "../../../ui/game/handout.tsx";
import { markAncestor } from "../../../ui/mark-ancestor.ts";
import { ProseBlock } from "../../../ui/prose-block.tsx";
import { useGame } from "../context.ts";
import { Secret } from "../steps/heading.tsx";
import { eventText, isHero, isSecret } from "./event-text.ts";
import { Passage } from "./passages.tsx";

/** What has just been handed over, for a table that has no players' screen. */
function Shown({ event }: { event: Extract<GameEvent, { kind: "shown" }> }): ComponentChildren {
  const handout = useGame().content.folder.find(({ id }) => id === event.handout);
  return (
    <>
      {handout && <HandoutSheet handout={handout} />}
      {event.notes.length > 0 && <Passage reading={{ aloud: false, prose: event.notes }} />}
    </>
  );
}

const HEADINGS = new Set(["scene", "interlude", "combat", "turn", "conversation", "shop"]);

function classOf(event: GameEvent): string {
  if (HEADINGS.has(event.kind)) return "divider";
  if (event.kind === "split" || event.kind === "shown") return "opened";
  if (event.kind === "result") return event.success ? "good" : "bad";
  return event.kind === "action-opened" ? "opened" : "";
}

/** Whether two events are the same thing happening to heroes, or to opponents of one kind. */
function areAlike(first: GameEvent, second: GameEvent): boolean {
  if (first.kind === "drawn" || !("subject" in first && "subject" in second)) return false;
  const [one, other] = [first, second].map(({ subject, ...rest }) =>
    JSON.stringify({ ...rest, subject: isHero(subject) || subject.opponent, value: 0 }),
  );
  return one === other;
}

/** Groups events by line. Alike events share a line if they hit each hero, or distinct opponents. */
function groupEvents(events: GameEvent[], seats: number[]): GameEvent[][] {
  const runs: GameEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && areAlike(itemAt(run, 0), event)) run.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) => {
    const subjects = run.flatMap((event) => ("subject" in event ? event.subject : []));
    const shareLine = subjects.some(isHero)
      ? subjects.join() === seats.join()
      : new Set(subjects.map((subject) => (subject as OpponentRef).number)).size === run.length;
    return shareLine ? [run] : run.map((event) => [event]);
  });
}

/** What players will ask next: a new card's rules, who has arrived, or how an action works. */
function Details({ event }: { event: GameEvent }): ComponentChildren {
  const { content, log, game } = useGame();
  const kinds = content.combat?.kinds ?? [];
  if (event.kind === "card-gained" && game.question.kind !== "shop") {
    const card = [...content.party, ...kinds.flatMap(({ foes }) => foes)]
      .flatMap(({ cards }) => cards)
      .find(({ id }) => id === event.card);
    const lines = rulesOf(content.cardRules, event.card);
    return card && card.prose.length + lines.length > 0 && <CardFace card={card} lines={lines} />;
  }
  if (event.kind === "arrived") {
    const kind = kinds.find(({ id }) => id === event.opponent);
    return (
      kind &&
      kind.prose.length > 0 && (
        <div class="card">
          <ProseBlock prose={kind.prose} />
        </div>
      )
    );
  }
  if (event.kind === "shown") return <Shown event={event} />;
  if (event.kind !== "special") return null;
  const opened = log.findLast((one) => one.kind === "action-opened" && one.id === event.id);
  return (
    opened?.kind === "action-opened" &&
    opened.introduction.map((reading) => !reading.aloud && <Passage reading={reading} />)
  );
}

/** Events as lines. The `fresh` ones are those of the last step. */
export function Events({ events, fresh }: { events: GameEvent[]; fresh?: boolean }): JSX.Element {
  const context = useGame();
  const shown = groupEvents(events, allSeats(context.game.state)).flatMap((run) => {
    const event = itemAt(run, 0);
    const text = event.kind === "text" ? "" : eventText(context, event, run.length);
    return text === null ? [] : { event, text };
  });
  const lines = shown.map(({ event, text }, index) => {
    if (event.kind === "text") return <Passage key={event} reading={event} />;
    const following = shown.slice(index + 1, index + 4).filter((one) => one.event.kind !== "text");
    const age = fresh ? "fresh" : following.length === 3 ? "earlier distant" : "earlier";
    return (
      <div
        key={event}
        class={`event ${classOf(event)} ${age}`}
        ref={markAncestor(".console", "data-opened", !!fresh && event.kind === "action-opened")}
      >
        <p>{isSecret(context.game, event) ? <Secret>{text}</Secret> : text} </p>
        {event.kind === "action-opened" &&
          event.introduction.map((reading) => <Passage reading={reading} />)}
        {fresh && <Details event={event} />}
      </div>
    );
  });
  return <>{lines}</>;
}
