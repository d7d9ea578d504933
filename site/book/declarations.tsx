import type { JSX } from "preact";
import { isSecretCard, writtenLines } from "../../ir/card.ts";
import type { Card, CardLine } from "../../ir/card.ts";
import type { Attack, Character, Companion, Opponent } from "../../ir/cast.ts";
import { hasDice } from "../../ir/formula.ts";
import { cardLineHead } from "../phrasing/card.ts";
import { attackHead, defenceText, immunityTexts, targetsText } from "../phrasing/opponent.ts";
import { capitalised } from "../phrasing/phrasing.ts";
import { Branch, OptionalBranch, Outcomes } from "./block.tsx";
import { Portrait } from "../ui/illustration.tsx";
import type { ViewProps } from "./book.ts";
import { Figures, OpponentFigures, SkillList } from "./figures.tsx";
import { anchorOf } from "./links.ts";
import { Panel } from "./panel.tsx";
import { Amount, BySize } from "./party-size.tsx";
import { Flavour, Notes } from "./prose.tsx";
import { Rule } from "./rule.tsx";
import { bookFor } from "./split.ts";

function OnHit({ book, node }: ViewProps<Pick<Attack, "onHit">>): JSX.Element {
  return <OptionalBranch book={book} node={node.onHit} label={book.phrasing.words.onHit} />;
}

function LineView({ book, node }: ViewProps<CardLine>): JSX.Element {
  const head = <BySize book={book} text={(p) => cardLineHead(p, node)} />;
  if ("body" in node) return <Branch book={book} node={node.body} label={head} />;
  return (
    <>
      <p class="rule">{head}.</p>
      {node.kind === "attack" && <OnHit book={book} node={node} />}
    </>
  );
}

/** A card with all its secrets, as the narrator reads it. */
export function CardView({ book: whole, node }: ViewProps<Card>): JSX.Element {
  const book = bookFor(whole, node);
  return (
    <Panel
      className="entry"
      id={anchorOf("card", node.id)}
      kicker={isSecretCard(node) ? book.words.secretCard : book.phrasing.rules.cardKind[node.kind]}
      title={node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      {writtenLines(node).map((line) => (
        <LineView book={book} node={line} />
      ))}
    </Panel>
  );
}

function AttackView({ book, node }: ViewProps<Attack>): JSX.Element {
  return (
    <>
      <p class="rule">
        {node.title && <strong>{node.title}. </strong>}
        <BySize book={book} text={(p) => `${attackHead(p, node)}.`} />
      </p>
      {node.defences.map((defence) => (
        <div class="branch">
          <p class="branch-head">
            <BySize book={book} text={(p) => capitalised(defenceText(p, defence))} />
          </p>
          <Outcomes book={book} node={defence.outcomes} />
        </div>
      ))}
      <OnHit book={book} node={node} />
    </>
  );
}

/** An opponent is shown in each of its combats too. Links lead to the one that is `anchored`. */
export function OpponentView({
  book: whole,
  node,
  anchored,
}: ViewProps<Opponent> & { anchored?: boolean }): JSX.Element {
  const book = bookFor(whole, node);
  const { words, phrasing } = book;
  const immunities = immunityTexts(phrasing, node);
  return (
    <Panel
      className="entry"
      id={anchored ? anchorOf("opponent", node.id) : undefined}
      kicker={node.horde ? phrasing.rules.horde : words.opponent}
      title={node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      <OpponentFigures book={book} node={node} />
      {hasDice(node.stamina) && <p class="small-print">{words.oneStaminaRoll}</p>}
      {immunities.length > 0 && <Rule how={[words.noEffect]}>{immunities.join(" ")}</Rule>}
      {node.attacks.map((attack) => (
        <AttackView book={book} node={attack} />
      ))}
      <p class="small-print">
        {targetsText(phrasing, node.targets)}.
        {node.targets.kind === "random" && ` ${words.drawTargets} ${words.howToDraw}`}
        {node.cards.map((card) => (
          <>
            {" "}
            <a href={book.href("card", card)}>{phrasing.name("cards", card)}</a>.
          </>
        ))}
      </p>
    </Panel>
  );
}

export function CompanionView({ book, node }: ViewProps<Companion>): JSX.Element {
  return (
    <Panel
      className="entry"
      id={anchorOf("companion", node.id)}
      kicker={book.words.companion}
      title={node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      <Figures
        figures={[[book.phrasing.rules.stat.stamina, <Amount book={book} node={node.stamina} />]]}
      />
      <SkillList book={book} node={node.skills} />
    </Panel>
  );
}

export function CharacterView({ book, node }: ViewProps<Character>): JSX.Element {
  return (
    <Panel
      className="entry"
      id={anchorOf("character", node.id)}
      kicker={book.words.character}
      title={node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      <Notes book={book} node={node.notes} />
    </Panel>
  );
}
