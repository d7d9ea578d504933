import type { JSX } from "preact";
import type { Ask, Option, SpecialAction } from "../../../../ir/statement.ts";
import { partyGoldOf } from "../../../../runtime/game/party-gold.ts";
import { shownTitle } from "../../../../runtime/game/reading.ts";
import { lockedCost } from "../../../../runtime/views/prompt.ts";
import { conditionText } from "../../../phrasing/condition.ts";
import { Lock, Price } from "../../../ui/game/party.tsx";
import { useGame } from "../context.ts";
import { Secret } from "../steps/heading.tsx";

/** An entry of a list that cannot be taken yet, and for the narrator what would unlock it. */
export function Locked({ offer }: { offer: Option | Ask | SpecialAction }): JSX.Element {
  const { game, phrasing, words } = useGame();
  const cost = lockedCost(game, offer.price ?? null);
  return (
    <p class="locked">
      <span>
        {shownTitle(game, offer)}{" "}
        {cost && (
          <>
            <Price cost={cost} />{" "}
          </>
        )}
        <Lock />
      </span>{" "}
      {cost && <small>{words.console.partyHas(partyGoldOf(game))} </small>}
      {offer.needs && (
        <Secret>{words.console.unlocks(conditionText(phrasing, offer.needs))}</Secret>
      )}
    </p>
  );
}
