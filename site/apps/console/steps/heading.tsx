import { isTelling } from "../../../../ir/statement.ts";
import type { ComponentChildren, JSX } from "preact";
import type { Attack } from "../../../../ir/cast.ts";
import { opponentName } from "../../../../runtime/game/combat/opponents.ts";
import { openMoves } from "../../../../runtime/game/moves.ts";
import { attackHead, onHitText } from "../../../phrasing/opponent.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useGame } from "../context.ts";
import { AnswerButton } from "../controls/answer-button.tsx";
import { currentAttack } from "../play/screen-content.ts";

export function Secret({ children }: { children: ComponentChildren }): JSX.Element {
  const { words } = useGame();
  return (
    <span class="secret">
      <Icon name="lock" label={words.console.secret} />
      {children}
    </span>
  );
}

/** A word of warning on an answer that the rules allow. */
export function Caution({ children }: { children: ComponentChildren }): JSX.Element {
  return <span class="caution">{children} </span>;
}

/** The title of a step, with buttons for what the heroes may do before it is answered. */
export function Heading(props: { title: string; children?: ComponentChildren }): JSX.Element {
  const { game, openDialog, nameOf, words } = useGame();
  const { revives, improvisers } = openMoves(game);
  return (
    <>
      <div class="heading">
        <div data-say>
          <h2>{props.title}</h2> {props.children && <p>{props.children}</p>}
        </div>
        {improvisers.length > 0 && (
          <button class="plain" onClick={() => openDialog("moves")}>
            {words.console.moves}
          </button>
        )}
      </div>
      {revives.map((who) => (
        <AnswerButton
          answer={{ kind: "revive", who }}
          class="slim"
          detail={words.console.reviveTerms}
        >
          {nameOf(who)}: {words.console.revive}
        </AnswerButton>
      ))}
    </>
  );
}

type AttackProps = { attack: Attack; hero: number; opponent: number };

/** The heading for an opponent's attack, with its target and damage. */
export function AttackHeading({ attack, hero, opponent }: AttackProps): JSX.Element {
  const { game, phrasing, nameOf, words } = useGame();
  return (
    <Heading title={words.console.attacks(opponentName(game, opponent), nameOf(hero))}>
      {attack.title && `${attack.title}: `}
      {attackHead(phrasing, currentAttack(game, attack, { hero, foe: opponent }))}
      {!attack.onHit.every(isTelling) && `. ${onHitText(phrasing, attack)}.`}
    </Heading>
  );
}
