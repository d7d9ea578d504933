import type { JSX } from "preact";
import type { Ask, Option, StatementOf } from "../../../ir/statement.ts";
import { isOnlyText } from "../../../ir/walk.ts";
import { conditionText, termsText } from "../../phrasing/condition.ts";
import { BlockView, Branch, OptionalBranch } from "../block.tsx";
import type { ViewProps } from "../book.ts";
import { Panel } from "../panel.tsx";
import { PartyPrices } from "../party-prices.tsx";
import { BySize } from "../party-size.tsx";
import { Title } from "../prose.tsx";

function Locks({ book, node }: ViewProps<(Option | Ask)[]>): JSX.Element | null {
  return node.some(({ needs }) => needs) ? <p class="small-print">{book.words.locks}</p> : null;
}

/** An option of a choice, or a question of a conversation. */
function OptionView({ book, node }: ViewProps<Option | Ask>): JSX.Element {
  const terms = { ...node, limit: "once" in node && node.once ? { times: 1, per: null } : null };
  const everyTime = "everyTime" in node && node.everyTime && book.words.everyTime;
  const label = (
    <>
      <Title book={book} node={node} />{" "}
      <span class="small-print">
        <BySize
          book={book}
          text={(p) => [everyTime, termsText(p, terms)].filter(Boolean).join(", ")}
        />
      </span>
    </>
  );
  return <Branch book={book} node={node.body} className="option" label={label} />;
}

export function ChoiceView({ book, node }: ViewProps<StatementOf<"choice">>): JSX.Element {
  return (
    <Panel
      className="choice"
      kicker={book.words[node.secret ? "secretChoice" : "choice"]}
      title={<Title book={book} node={node} />}
    >
      {!node.secret && <Locks book={book} node={node.options} />}
      <PartyPrices book={book} node={node.options} />
      {node.options.map((option) => (
        <OptionView book={book} node={option} />
      ))}
    </Panel>
  );
}

export function ConversationView({
  book,
  node,
}: ViewProps<StatementOf<"conversation">>): JSX.Element {
  return (
    <Panel className="conversation" kicker={book.words.conversation} title={node.title}>
      <BlockView book={book} node={node.opening} />
      <Locks book={book} node={node.asks} />
      <PartyPrices book={book} node={node.asks} />
      {node.asks.some(({ body, everyTime, once }) => !everyTime && !once && !isOnlyText(body)) && (
        <p class="small-print">
          {
            book.words[
              node.asks.some(({ everyTime }) => everyTime) ? "askedAgainUnless" : "askedAgain"
            ]
          }
        </p>
      )}
      {node.asks.map((ask) => (
        <OptionView book={book} node={ask} />
      ))}
      {node.endings?.map(({ condition, body }) => (
        <Branch
          book={book}
          node={body}
          label={
            <BySize
              book={book}
              text={(p) => book.words.noMoreQuestions(conditionText(p, condition))}
            />
          }
        />
      ))}
      <OptionalBranch book={book} node={node.closing} label={book.words.closing} />
    </Panel>
  );
}
