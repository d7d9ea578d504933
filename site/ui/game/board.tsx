import type { ComponentChildren, JSX } from "preact";
import { itemAt } from "../../../runtime/game/script.ts";
import type { CombatView, OpponentView, KindView } from "../../../runtime/views/combat.ts";
import type { Words } from "../../locales/index.ts";
import { Icon } from "../icon.tsx";
import { Portrait } from "../illustration.tsx";
import { useRoot, useWords } from "../page-context.ts";
import { ProseBlock } from "../prose-block.tsx";
import { CardFace, CardTags, rulesOf, type RuleTexts } from "./cards.tsx";
import { Lock, Stamina } from "./party.tsx";

/** Whom an opponent attacks, and who has stepped in for them. */
function aimText({ board }: Words, { aim, guard }: OpponentView): string {
  return [aim && board.aims(aim), guard && board.guards(guard)].filter(Boolean).join(" · ");
}

/** Defense and Attack are shown only where they differ from the `first` opponent of the kind. */
function OpponentRow(props: { opponent: OpponentView; first: OpponentView }): JSX.Element {
  const { opponent, first } = props;
  const words = useWords();
  const notes = [
    opponent.status !== "standing" && words.board[opponent.status],
    opponent.stunned && words.board.stunned,
    opponent.defense !== first.defense && `${words.rules.defense} ${opponent.defense}`,
    opponent.attacks.join() !== first.attacks.join() &&
      `${words.rules.attack} ${opponent.attacks.join(", ")}`,
    aimText(words, opponent),
  ];
  return (
    <li class={opponent.status}>
      <b dir="auto">{opponent.name}</b> <Stamina of={opponent} />{" "}
      <CardTags cards={opponent.cards} />
      <span class="aim">{notes.filter(Boolean).join(" · ")}</span>
    </li>
  );
}

/** A horde is counted by whom it attacks, since its members are all alike. */
function HordeRows({ opponents }: { opponents: OpponentView[] }): ComponentChildren {
  const words = useWords();
  const noteOf = (opponent: OpponentView): string =>
    opponent.status === "standing" ? aimText(words, opponent) : words.board[opponent.status];
  return [...new Set(opponents.map(noteOf))].map((note) => (
    <li>
      <b>{opponents.filter((opponent) => noteOf(opponent) === note).length}×</b>
      <span class="aim">{note}</span>
    </li>
  ));
}

interface BoardProps {
  combat: CombatView;
  rules: { cardRules: RuleTexts; kindRules: RuleTexts };
  /** Renders the narrator's controls for one kind of opponent. */
  tools?(kind: KindView): ComponentChildren;
  children?: ComponentChildren;
}

/** The combat board: the turn order, each kind of opponent, and the special actions. */
export function Board({ combat, rules, tools, children }: BoardProps): JSX.Element {
  const [words, root] = [useWords(), useRoot()];
  return (
    <div class="board">
      <h2>{words.board.turn(combat.turn)}</h2>
      <ol class="order">
        {combat.order.map(({ name, waiting }, index) => (
          <li class={waiting ? "" : "done"}>
            {index === 0 && <Icon name="flag" label={words.rules.startPlayer} />}
            {name}
            {!waiting && <Icon name="check" label={words.board.acted} />}
          </li>
        ))}
      </ol>
      {combat.kinds.map((kind) => {
        const { id, title, horde, foes: opponents } = kind;
        const first = itemAt(opponents, 0);
        const cards = new Map(
          opponents.flatMap((opponent) => opponent.cards).map((card) => [card.id, card]),
        );
        return (
          <div class="opponent-kind" key={id}>
            <h3>
              <span>
                <Portrait of={kind} root={root} />
                {title}
              </span>{" "}
              <small>
                {horde && `${words.rules.horde} ×${opponents.length} · `}
                {words.rules.defense} {first.defense}
              </small>
            </h3>
            <ProseBlock prose={kind.prose} />
            <p class="rule">{rulesOf(rules.kindRules, id).join(" ")}</p>
            <ul class="opponents">
              {horde ? (
                <HordeRows opponents={opponents} />
              ) : (
                opponents.map((opponent) => <OpponentRow opponent={opponent} first={first} />)
              )}
            </ul>
            {[...cards.values()].map((card) => (
              <CardFace card={card} lines={rulesOf(rules.cardRules, card.id)} />
            ))}
            {tools?.(kind)}
          </div>
        );
      })}
      {combat.actions.length > 0 && (
        <div class="specials">
          <h3>{words.board.specials}</h3>
          <ul>
            {combat.actions.map(({ title, skills, locked }) => (
              <li>
                {title} <small>{skills.map((skill) => words.rules.skill(skill)).join(" / ")}</small>{" "}
                {locked && <Lock />}
              </li>
            ))}
          </ul>
        </div>
      )}
      {children}
    </div>
  );
}
