import type { ComponentChildren, JSX } from "preact";
import { rulesOf } from "../../ir/rules.ts";
import type { Statement } from "../../ir/statement.ts";
import { known } from "../../runtime/game/script.ts";
import { scriptOf } from "../../runtime/views/start.ts";
import { conditionText } from "../phrasing/condition.ts";
import { setText } from "../phrasing/effect.ts";
import { amountText, formulaText } from "../phrasing/formula.ts";
import { BlockView, Branch } from "./block.tsx";
import type { ViewProps } from "./book.ts";
import { chapterTitle, interludeLabel } from "./chapter-title.ts";
import { PlaceView, ShowView } from "./handouts.tsx";
import { Panel } from "./panel.tsx";
import { BySize, rangeText } from "./party-size.tsx";
import { PassageView, Title } from "./prose.tsx";
import { Rule } from "./rule.tsx";
import { SceneLink } from "./scene-link.tsx";
import { ChallengeView } from "./statements/challenge.tsx";
import { ChoiceView, ConversationView } from "./statements/choice.tsx";
import { CombatView } from "./statements/combat.tsx";
import { EffectView } from "./statements/effect.tsx";
import { EndView } from "./statements/end.tsx";
import { IfView } from "./statements/if.tsx";
import { OnlyView } from "./statements/only.tsx";
import { PickSeveralView, PickView } from "./statements/pick.tsx";
import { ShopView } from "./statements/shop.tsx";
import { VariableView } from "./statements/variable.tsx";

const rule = (sentence: ComponentChildren): JSX.Element => <Rule>{sentence}</Rule>;

/** How the book shows each kind of statement. A long case has its own file in statements/. */
export function StatementView({ book, node }: ViewProps<Statement>): JSX.Element {
  const { words, phrasing } = book;
  switch (node.kind) {
    case "text":
      return <PassageView book={book} node={node} />;
    case "show":
      return <ShowView book={book} node={node.handout} />;
    case "reveal":
      return <PlaceView book={book} node={node.place} />;
    case "challenge":
      return <ChallengeView book={book} node={node} />;
    case "choice":
      return <ChoiceView book={book} node={node} />;
    case "conversation":
      return <ConversationView book={book} node={node} />;
    case "shop":
      return <ShopView book={book} node={node} />;
    case "combat":
      return <CombatView book={book} node={node} />;
    case "if":
      return <IfView book={book} node={node} />;
    case "for-each": {
      const label = words.forEach(setText(phrasing, "each", node.of));
      return <Branch book={book} node={node.body} label={label} />;
    }
    case "pick":
      return <PickView book={book} node={node} />;
    case "pick-several":
      return <PickSeveralView book={book} node={node} />;
    case "only":
      return <OnlyView book={book} node={node} />;
    case "repeat": {
      const label = (
        <BySize
          book={book}
          text={(p) => words.repeat(amountText(p, node.times))}
          formula={node.times}
        />
      );
      return <Branch book={book} node={node.body} label={label} />;
    }
    case "repeat-until": {
      const { condition, body } = node;
      const label = condition ? (
        <BySize book={book} text={(p) => words.repeatUntil(conditionText(p, condition))} />
      ) : (
        words.repeatAlways
      );
      return <Branch book={book} node={body} label={label} />;
    }
    case "table": {
      const roll = words.roll(node.dice, node.sides);
      return (
        <>
          <Rule how={[node.rows.some(({ once }) => once) && words.rowsOnce]}>
            {node.secret ? words.inSecret(roll) : roll}:
          </Rule>
          {node.rows.map(({ from, to, once, body }) => (
            <Branch
              book={book}
              node={body}
              label={rangeText(from, to) + (once ? `, ${words.rowOnce}` : "")}
            />
          ))}
        </>
      );
    }
    case "narrator-action":
      return (
        <Panel
          className="narrator-action"
          kicker={words.narratorAction}
          title={<Title book={book} node={node} />}
        >
          {rulesOf(book.adventure).narratorFate && (
            <p class="small-print">{words.worth(node.worth)}</p>
          )}
          <BlockView book={book} node={node.body} />
        </Panel>
      );
    case "end":
      return <EndView book={book} node={node} />;
    case "effect":
      return <EffectView book={book} node={node} />;
    case "variable":
      return <VariableView book={book} node={node} />;
    case "flag":
      return rule(words.mark(node.flag, node.value));
    case "counter": {
      const name = formulaText(phrasing, { kind: "counter", counter: node.counter });
      return rule(
        <BySize
          book={book}
          text={(p) => words.counter[node.change](amountText(p, node.amount), name)}
          formula={node.amount}
        />,
      );
    }
    case "go-to":
      return rule(
        <>
          {book.ticksScene && `${words.tickScene} `}
          {node.scene === null ? (
            words.goBack
          ) : (
            <>
              {words.goTo} <SceneLink book={book} node={node.scene} />.
            </>
          )}
        </>,
      );
    case "play": {
      const interlude = known(scriptOf(book.adventure).interludes, node.interlude);
      return rule(
        <>
          {words.play}{" "}
          <a href={book.href("interlude", interlude.id)}>
            {book.onePage && `${interludeLabel(book, interlude)}, `}
            {chapterTitle(book.adventure, interlude)}
          </a>
          .
        </>,
      );
    }
    case "end-combat":
      return rule(words.endCombat);
    case "fight": {
      const name = phrasing.name("opponents", node.opponent);
      return rule(
        <BySize
          book={book}
          text={(p) => `${words.fight} ${amountText(p, node.amount)} × ${name}.`}
          formula={node.amount}
          link={{ words: name, href: book.href("opponent", node.opponent) }}
        />,
      );
    }
  }
}
