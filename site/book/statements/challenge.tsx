import type { JSX } from "preact";
import { rulesOf } from "../../../ir/rules.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { affectedRollsText, modifierText } from "../../phrasing/card.ts";
import { conditionText } from "../../phrasing/condition.ts";
import type { Phrasing } from "../../phrasing/phrasing.ts";
import { showsTarget } from "../../phrasing/throw.ts";
import { OptionalBranch, Outcomes } from "../block.tsx";
import type { ViewProps } from "../book.ts";
import { FreshDice, OddsView } from "../odds.tsx";
import { Panel } from "../panel.tsx";
import { Amount, BySize } from "../party-size.tsx";
import { Rule } from "../rule.tsx";

export function ChallengeView({ book, node }: ViewProps<StatementOf<"challenge">>): JSX.Element {
  const { words, phrasing } = book;
  const { dice, bonus, advantage } = node;
  const modifiers = (p: Phrasing): string[] => [
    ...(dice ? [modifierText(p, dice)] : []),
    ...(bonus ? [modifierText(p, bonus, "score")] : []),
    ...(advantage ? [modifierText(p, advantage, "advantage")] : []),
  ];
  const title = (
    <>
      {affectedRollsText(phrasing, node.skills)}{" "}
      {showsTarget(rulesOf(book.adventure), node.target) && (
        <span class="target">
          {words.target} <Amount book={book} node={node.target} />
        </span>
      )}
    </>
  );
  return (
    <Panel
      className="challenge"
      kicker={node.secret ? words.secretChallenge : words.challenge}
      title={title}
    >
      <p class="small-print">
        {node.secret
          ? `${words.secretRollers[node.by]} ${words.secretRule}`
          : words.rollers[node.by]}{" "}
        {modifiers(phrasing).length > 0 && (
          <BySize book={book} text={(p) => words.pool(p.words.allOf(modifiers(p)))} />
        )}
      </p>
      {node.modifiers?.map(({ amount, adds, condition }) => (
        <Rule>
          <BySize
            book={book}
            text={(p) =>
              `${words.if(conditionText(p, condition))}: ${modifierText(p, amount, adds)}.`
            }
          />
        </Rule>
      ))}
      {node.secret && <FreshDice book={book} node={node} />}
      <OddsView book={book} node={node} />
      <Outcomes book={book} node={node.outcomes} />
      <OptionalBranch book={book} node={node.best} label={words.best} />
      <OptionalBranch book={book} node={node.worst} label={words.worst} />
    </Panel>
  );
}
