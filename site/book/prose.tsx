import type { ComponentChildren, JSX } from "preact";
import type { Passage, Prose, Titled } from "../../ir/prose.ts";
import type { Saga } from "../../ir/saga/saga.ts";
import { speakerOf } from "../../runtime/views/speaker.ts";
import { cue, holdsBlocks, ifCue, numberParts, publicPart, variableCue } from "../phrasing/text.ts";
import { Portrait } from "../ui/illustration.tsx";
import { type Braces, ProseView } from "../ui/prose.tsx";
import type { ViewProps } from "./book.ts";
import { BySize } from "./party-size.tsx";

type If = Extract<Braces, { kind: "if" }>;

/** The parts of an `{if}` and of each `{else if}`, between cues. */
function Parts({ book, node }: ViewProps<If>): JSX.Element {
  const part = publicPart(book.phrasing, node);
  if (part) return <BookProse book={book} node={part} />;
  const { otherwise, end } = book.phrasing.words.cue;
  const [Whole, Cue] = holdsBlocks([node]) ? (["div", "p"] as const) : (["span", "span"] as const);
  const branch = (current: If): JSX.Element => {
    const [next, ...more] = current.otherwise;
    const isChain = typeof next === "object" && next.kind === "if" && more.length === 0;
    return (
      <>
        <Cue class="cue">
          <BySize book={book} text={(p) => ifCue(p, current, current !== node)} />
        </Cue>
        <BookProse book={book} node={current.children} />
        {isChain && !publicPart(book.phrasing, next)
          ? branch(next)
          : next !== undefined && (
              <>
                <Cue class="cue">{cue(otherwise)}</Cue>
                <BookProse book={book} node={current.otherwise} />
              </>
            )}
      </>
    );
  };
  return (
    <Whole class={Whole === "div" ? "parts prose" : "parts"}>
      {branch(node)}
      <Cue class="cue">{cue(end)}</Cue>
    </Whole>
  );
}

function BracesView({ book, node }: ViewProps<Braces>): JSX.Element {
  if (node.kind === "if") return <Parts book={book} node={node} />;
  if (node.kind === "variable") return <span class="cue">{variableCue(book.phrasing, node)}</span>;
  return (
    <>
      {numberParts(book.phrasingFor(book.usualSize), node).cue && (
        <span class="cue">
          <BySize book={book} text={(p) => numberParts(p, node).cue} />
        </span>
      )}
      <BySize book={book} text={(p) => numberParts(p, node).words} />
    </>
  );
}

function BookProse({ book, node }: ViewProps<Prose>): JSX.Element {
  const blank = (words: string): JSX.Element => <span class="placeholder">{words}</span>;
  return (
    <ProseView
      prose={node}
      root={book.root}
      hero={blank(book.phrasing.rules.theHero)}
      opponent={blank(book.phrasing.rules.theOpponent)}
      braces={(braces) => <BracesView book={book} node={braces} />}
    />
  );
}

/** The title of a choice, an option, a question, an action or an ending. */
export function Title({ book, node }: ViewProps<Titled>): ComponentChildren {
  return node.titleProse ? <BookProse book={book} node={node.titleProse} /> : node.title;
}

/** The prose of a hero, a card or an opponent. */
export function Flavour({ book, node }: ViewProps<Prose>): JSX.Element | null {
  if (node.length === 0) return null;
  return (
    <div class="flavour prose">
      <BookProse book={book} node={node} />
    </div>
  );
}

export function PassageView({ book, node }: ViewProps<Passage>): JSX.Element {
  const { adventure, root } = book;
  const speaker = node.aloud ? speakerOf(adventure, node.speaker) : undefined;
  return (
    <div class={node.aloud ? "aloud" : "note"}>
      <span class={node.aloud ? "visually-hidden" : "kicker"}>
        {node.aloud ? book.words.aloud : book.words.note}
      </span>
      {speaker && (
        <p class="says">
          <Portrait of={speaker} root={root} />
          {adventure.characters?.includes(speaker) ? (
            <a href={book.href("character", speaker.id)}>{speaker.title}</a>
          ) : (
            speaker.title
          )}
        </p>
      )}
      <div class="prose">
        <BookProse book={book} node={node.prose} />
      </div>
    </div>
  );
}

/** The `!` text of a character or a handout. */
export function Notes({ book, node: prose }: ViewProps<Prose>): JSX.Element | null {
  if (prose.length === 0) return null;
  return <PassageView book={book} node={{ kind: "text", aloud: false, prose }} />;
}

/** Only for pages at the top of their folder. */
export function SagaBlurb({ saga }: { saga: Saga }): JSX.Element {
  return (
    <div class="prose flavour">
      <ProseView prose={saga.blurb} root="./" />
    </div>
  );
}
