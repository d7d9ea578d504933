import type { JSX } from "preact";
import { findPlace, type Handout } from "../../ir/handout.ts";
import type { Prose } from "../../ir/prose.ts";
import { known } from "../../runtime/game/script.ts";
import { scriptOf } from "../../runtime/views/start.ts";
import { conditionText } from "../phrasing/condition.ts";
import { PictureOf } from "../ui/illustration.tsx";
import { MapDrawing } from "../ui/map.tsx";
import { ProseView } from "../ui/prose.tsx";
import type { ViewProps } from "./book.ts";
import { anchorOf } from "./links.ts";
import { Panel } from "./panel.tsx";
import { Flavour, Notes } from "./prose.tsx";
import { Rule } from "./rule.tsx";
import { versionsOf } from "./versions.ts";

/** With more, the narrator's copy has the text once, with cues. */
const MOST_VERSIONS_LISTED = 4;

function HandoutLink({ book, node }: ViewProps<Handout>): JSX.Element {
  return <a href={book.href("handout", node.id)}>{node.title}</a>;
}

export function ShowView({ book, node: id }: ViewProps<string>): JSX.Element {
  const handout = known(scriptOf(book.adventure).handouts, id);
  return (
    <Rule how={[handout.kind === "map" && handout.fog && book.words.fog]}>
      {book.words.handOver} <HandoutLink book={book} node={handout} />.
    </Rule>
  );
}

/** A `reveal` or, with `here`, a scene's `at`. */
export function PlaceView({
  book,
  node,
  here,
}: ViewProps<string> & { here?: boolean }): JSX.Element | null {
  const found = findPlace(book.adventure.handouts, node);
  return found ? (
    <Rule>
      {book.words[here ? "atPlace" : "markPlace"](found.place.title)}{" "}
      <HandoutLink book={book} node={found.map} />.
    </Rule>
  ) : null;
}

/** A handout as the narrator reads it. A map has all its places. */
export function HandoutEntry({ book, node }: ViewProps<Handout>): JSX.Element {
  const id = anchorOf("handout", node.id);
  const versions = versionsOf(book.adventure, node.prose);
  return (
    <Panel className="entry" id={id} kicker={book.words[node.kind]} title={node.title}>
      {node.kind === "map" ? (
        <MapDrawing
          id={id}
          label={[node, ...node.places].map(({ title }) => title).join(". ")}
          picture={node.picture}
          map={{
            fog: false,
            places: node.places.map((place) => ({ ...place, here: false, hidden: false })),
          }}
          root={book.root}
        />
      ) : (
        <PictureOf of={node} root={book.root} alt={node.title} />
      )}
      {versions.length > MOST_VERSIONS_LISTED ? (
        <Flavour book={book} node={node.prose} />
      ) : (
        versions.map(({ condition, prose }) => (
          <>
            {condition && (
              <p class="branch-head">{book.words.if(conditionText(book.phrasing, condition))}</p>
            )}
            <Flavour book={book} node={prose} />
          </>
        ))
      )}
      <Notes book={book} node={node.notes} />
    </Panel>
  );
}

function Sheet({ book, node, text }: ViewProps<Handout> & { text: Prose }): JSX.Element {
  const gap = <span class="gap" />;
  return (
    <div class={`handout ${node.picture ? "" : "written"}`}>
      <h2 class="handout-title">{node.title}</h2>
      <PictureOf of={node} root={book.root} alt={node.title} />
      <div class="prose">
        <ProseView prose={text} root={book.root} hero={gap} opponent={gap} braces={() => gap} />
      </div>
    </div>
  );
}

/** The players' copies: a page for each version of the text, with gaps for what only play can tell. */
export function HandoutPages({ book, node }: ViewProps<Handout>): JSX.Element[] {
  return versionsOf(book.adventure, node.prose).map(({ condition, prose }) => (
    <section class="handout-page">
      <Sheet book={book} node={node} text={prose} />
      {condition && (
        <p class="strip small-print">
          {book.words.handoutVersion(conditionText(book.phrasing, condition))}
        </p>
      )}
    </section>
  ));
}
