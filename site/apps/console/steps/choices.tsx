import type { JSX } from "preact";
import { opponentAt, opponentName } from "../../../../runtime/game/combat/opponents.ts";
import { memberAt } from "../../../../runtime/game/party.ts";
import { shownTitle } from "../../../../runtime/game/reading.ts";
import { NONE } from "../../../../runtime/game/state.ts";
import { isHealing } from "../../../../runtime/game/statements/effect.ts";
import { isUnhurt } from "../../../../runtime/views/waste.ts";
import { effectText } from "../../../phrasing/effect.ts";
import { capitalised } from "../../../phrasing/phrasing.ts";
import { Price, Stamina } from "../../../ui/game/party.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useGame, type QuestionProps } from "../context.ts";
import { AnswerButton, DeclineButton } from "../controls/answer-button.tsx";
import { Locked } from "../controls/locked.tsx";
import { WastedHealing } from "../controls/wasted-healing.tsx";
import { Caution, Heading, Secret } from "./heading.tsx";

export function Choice({ question }: QuestionProps<"choice">): JSX.Element {
  const { game, words } = useGame();
  const { statement, options, locked } = question;
  return (
    <>
      <Heading title={shownTitle(game, statement)}>
        {statement.secret && <Secret>{words.console.secretOptions}</Secret>}
      </Heading>
      <div class="choices">
        {statement.options.map((written, option) => {
          if (locked?.includes(option)) return <Locked offer={written} />;
          const open = options.find((one) => one.option === option);
          return (
            open && (
              <AnswerButton
                answer={{ kind: "choose", option }}
                shortcut={options.indexOf(open) + 1}
              >
                {shownTitle(game, written)} <Price cost={open.cost} />
                {open.cost && <WastedHealing block={written.body} who={NONE} />}
              </AnswerButton>
            )
          );
        })}
      </div>
    </>
  );
}

export function Conversation({ question }: QuestionProps<"conversation">): JSX.Element {
  const { game, words } = useGame();
  const { statement, asks, locked } = question;
  return (
    <>
      <Heading title={statement.title}>{words.console.whatAsked}</Heading>
      <div class="choices">
        {statement.asks.map((written, ask) => {
          if (locked?.includes(ask)) return <Locked offer={written} />;
          const open = asks.find((one) => one.ask === ask);
          return (
            open && (
              <AnswerButton
                answer={{ kind: "ask", ask }}
                shortcut={asks.indexOf(open) + 1}
                class={open.asked ? "asked" : ""}
              >
                {shownTitle(game, written)}{" "}
                {open.cost && (
                  <>
                    <Price cost={open.cost} />{" "}
                  </>
                )}
                {open.asked && <Icon name="check" label={words.console.asked} />}
              </AnswerButton>
            )
          );
        })}
      </div>
      <DeclineButton label={words.console.endConversation} />
    </>
  );
}

export function PickCandidate({ question }: QuestionProps<"pick">): JSX.Element {
  const { game, phrasing, nameOf, words } = useGame();
  const { among, candidates, reason } = question;
  const { state } = game;
  const title =
    reason.kind === "target"
      ? words.console.whomAttacked(opponentName(game, reason.foe))
      : reason.kind === "payer"
        ? words.console.whoPays
        : words.console.pick[among];
  const heals =
    reason.kind === "statement" &&
    reason.statement.kind === "effect" &&
    isHealing(reason.statement.effect);
  const why =
    reason.kind === "payer" ? (
      <>
        {reason.title} <Price cost={reason.cost} />
      </>
    ) : (
      reason.kind === "statement" &&
      reason.statement.kind === "effect" &&
      `${capitalised(effectText(phrasing, reason.statement))}.`
    );
  return (
    <>
      <Heading title={title}>{why}</Heading>
      <div class="choices pairs">
        {candidates.map((candidate, index) => {
          const isOpponent = among === "foes";
          const fighter = isOpponent ? opponentAt(state, candidate) : memberAt(state, candidate);
          const currency = reason.kind === "payer" && reason.cost.currency;
          return (
            <AnswerButton
              answer={{ kind: "pick", candidate }}
              shortcut={index + 1}
              detail={
                currency ? (
                  <Price cost={{ currency, amount: memberAt(state, candidate)[currency] }} />
                ) : (
                  <>
                    <Stamina of={fighter} />
                    {heals && isUnhurt(fighter) && <Caution>{words.console.unhurt}</Caution>}
                  </>
                )
              }
            >
              {isOpponent ? opponentName(game, candidate) : nameOf(candidate)}
            </AnswerButton>
          );
        })}
      </div>
    </>
  );
}
