// Special actions and narrator actions.
import { numberOfItem } from "../../book/blocks.ts";
import { hasWords, plain } from "../../book/text.ts";
import { titled } from "../../draft/names.ts";
import { note, quoted, statement, todo } from "../../draft/nodes.ts";
import { actionHeading } from "../../wording/actions.ts";
import { wantedFor } from "../../wording/unread.ts";
import type { Place } from "./place.ts";
import { type Labelled, restOf, type Scene } from "./scene.ts";

export function readAction(
  scene: Scene,
  labelled: Labelled,
  kind: "action" | "narrator action",
  place: Place,
): void {
  const { first, length, more } = labelled;
  const { combats } = scene;
  const isNarrators = kind === "narrator action";
  if (!isNarrators && (!combats.isPossible || place.isInCombat)) {
    place.nodes.push(todo("This special action has no combat. Write it as an `action` under one."));
    for (const part of [first, ...more]) {
      if (part.kind === "paragraph") scene.addText(place, part, !!part.isMarked);
      else scene.readParts([part], place);
    }
    return;
  }
  // A label that stands alone has its title in the next paragraph.
  const own = restOf(labelled);
  const [next] = more;
  const headed = !hasWords(plain(own.text)) && next?.kind === "paragraph" ? next : own;
  const { title, clauses, source, rest } = actionHeading(headed.text, isNarrators);
  const label = (numberOfItem(first) + plain(first.text).slice(0, length)).trim();
  const name = title || label.replace(/\W+$/, "") || "Action";
  const action = statement(
    "action",
    `${kind} ${scene.book.idFor(name, "action")} ${titled(name)} ${clauses.join(", ")}`.trimEnd(),
  );
  const outer = isNarrators && !combats.isOpen ? place : combats.enter(place);
  const isUnread = wantedFor(title) && title;
  const wanted = isUnread
    ? [todo("This title has a price or a limit that was not understood. Write it after the title.")]
    : [];
  outer.nodes.push(...quoted(`${label} ${numberOfItem(headed)}${source}`), ...wanted, action);

  const inner = scene.inner(outer, action, { hasHero: !isNarrators, resultOf: undefined });
  const linked = headed.text.filter(({ url }) => url && !rest.some((run) => run.url === url));
  if (linked.length > 0) inner.nodes.push(note({ kind: "paragraph", text: linked }));
  const body = { ...headed, text: rest, box: undefined, isMarked: headed.isMarked && !headed.box };
  scene.readParts(
    [restOf({ first: body, length: 0, more }), ...more.slice(headed === own ? 0 : 1)],
    inner,
  );
  scene.challenges.length = 0;
}
