/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from "preact";
import { openMoves } from "../../../runtime/game/moves.ts";
import { useGame } from "../app/context.ts";
import { Act } from "../controls/act.tsx";
import { Icon } from "../controls/icon.tsx";

export function Secret({ children }: { children: ComponentChildren }): JSX.Element {
  const { w } = useGame();
  return (
    <span class="secret">
      <Icon name="lock" label={w.secret} />
      {children}
    </span>
  );
}

/** What is asked, and the way to whatever the heroes may do before it is answered. */
export function Heading(props: { title: string; children?: ComponentChildren }): JSX.Element {
  const { game, w, open, name } = useGame();
  const { revives, improvisers } = openMoves(game);
  return (
    <>
      <div class="heading">
        <div data-say>
          <h2>{props.title}</h2> {props.children && <p>{props.children}</p>}
        </div>
        {improvisers.length > 0 && (
          <button class="plain" onClick={() => open("moves")}>
            {w.moves}
          </button>
        )}
      </div>
      {revives.map((who) => (
        <Act answer={{ kind: "revive", who }} class="slim" detail={w.reviveTerms}>
          {name(who)}: {w.revive}
        </Act>
      ))}
    </>
  );
}
