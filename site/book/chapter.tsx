import type { JSX } from "preact";
import type { Interlude, Scene } from "../../ir/adventure.ts";
import { PictureOf } from "../ui/illustration.tsx";
import { BlockView, PartyDown } from "./block.tsx";
import type { ViewProps } from "./book.ts";
import { PlaceView } from "./handouts.tsx";
import { Reminders, rulesToWatch } from "./reminders.tsx";
import { Rule } from "./rule.tsx";
import { bookFor } from "./split.ts";

/** All that stands under the heading of a scene or an interlude. */
export function ChapterView({ book: whole, node }: ViewProps<Scene | Interlude>): JSX.Element {
  const { visits = [], scenes } = whole.adventure;
  const ticksScene = "act" in node && visits.includes(node.id);
  const book = { ...bookFor(whole, node), ticksScene };
  return (
    <>
      {"act" in node && <PictureOf of={node} root={book.root} />}
      {"act" in node && node.place && <PlaceView book={book} node={node.place} here />}
      {ticksScene && <Rule>{book.words.leaveScene}</Rule>}
      <Reminders book={book} node={rulesToWatch(book, node === scenes[0])} />
      <BlockView book={book} node={node.body} />
      <PartyDown book={book} node={node.partyDown} />
    </>
  );
}
