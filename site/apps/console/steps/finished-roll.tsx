import type { JSX } from "preact";
import type { Answer } from "../../../../runtime/game/answers.ts";
import type { HeroRoll } from "../../../../runtime/game/frames.ts";
import type { Extra, RollQuestion } from "../../../../runtime/game/questions.ts";
import { throwFor } from "../../../../runtime/game/rolls/extras.ts";
import { marginOf, rolledPool, shownOf } from "../../../../runtime/game/rolls/hero-roll.ts";
import { adviceFor } from "../../../../runtime/odds/advice.ts";
import { rangeOf, signOf } from "../../../../runtime/odds/distribution.ts";
import { succeedsWith } from "../../../../runtime/views/extras.ts";
import type { Words } from "../../../locales/index.ts";
import { bonusText, rolledText, throwText } from "../../../phrasing/throw.ts";
import { Price } from "../../../ui/game/party.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useGame } from "../context.ts";
import { AnswerButton } from "../controls/answer-button.tsx";
import { ResultPad, ThrowButton } from "../controls/result-pad.tsx";

export interface RollProps {
  question: RollQuestion;
  roll: HeroRoll;
}

/** After a short roll: the advice to read out, and for the narrator the gap and the odds. */
export function AdviceLine({ question, roll }: RollProps): JSX.Element | null {
  const { game, words } = useGame();
  const advice = adviceFor(question, roll);
  if (!advice) return null;
  const canPush = question.extras.some(
    ({ kind, who }) => kind === "push" && (question.test === "joint" || who === roll.who),
  );
  const chance = advice.chance.toLocaleString(words.console.locale, {
    style: "percent",
    maximumSignificantDigits: advice.chance > 0.99 ? 4 : advice.chance < 0.01 ? 1 : 3,
  });
  const gap =
    signOf(rolledPool(roll)) < 0
      ? words.dice.under(-advice.short)
      : words.console.short(advice.short);
  const odds = `${question.test === "joint" ? words.console.chanceOfAll : words.console.chance} ${chance}`;
  return (
    <p class="advice" data-say lang={game.script.adventure.language}>
      {canPush && <q>{words.console.advice[advice.verdict]}</q>}{" "}
      <small>{[advice.short > 0 && gap, canPush && odds].filter(Boolean).join(" · ")}</small>
    </p>
  );
}

/** What a push, boost or reroll gives: `+3 dice`, `roll 4 again`, `+2`. */
function gainText(words: Words, roll: HeroRoll, extra: Extra): string {
  if (extra.bonus !== undefined) return bonusText(words, extra.bonus);
  if (extra.again)
    return `${words.dice.again}: ${throwText(words, { ...rolledPool(roll), dice: extra.dice })}`;
  return extra.kind === "reroll"
    ? words.console.reroll(extra.dice)
    : `+${words.board.dice(extra.dice)}`;
}

/** A push, boost or reroll, with its own pad. A boost that has no dice is one button. */
function ExtraEntry({ question, roll, extra }: RollProps & { extra: Extra }): JSX.Element {
  const { phrasing, nameOf, words } = useGame();
  const { who } = extra;
  const thrown = throwFor(roll, extra);
  const title = extra.kind === "push" ? words.console.push : phrasing.name("cards", extra.card);
  const answer = (successes: number): Answer =>
    extra.kind === "push"
      ? { kind: "push", who, successes }
      : { kind: "boost", who, card: extra.card, line: extra.line, successes };
  const enough = (shown: number): boolean => succeedsWith(question, roll, extra, shown);
  const gain = gainText(words, roll, extra);
  const isInline = !thrown || rangeOf(thrown)[1] <= 4;
  return (
    <div
      class={`entry extra ${isInline ? "inline" : ""}`}
      role="group"
      aria-label={`${nameOf(who)}: ${title}`}
      tabIndex={-1}
    >
      <div class="entry-head">
        <p>
          <b>{title}</b>{" "}
          <small>
            {extra.holder !== undefined && <bdi>({nameOf(extra.holder)}) </bdi>}
            {thrown && gain} <Price cost={extra.cost} />
          </small>
        </p>
        {thrown && <ThrowButton thrown={thrown} answer={answer} />}
      </div>
      {thrown ? (
        <ResultPad thrown={thrown} answer={answer} enough={enough} short />
      ) : (
        <div class="pad short">
          <AnswerButton answer={answer(0)} shortcut={1} class={enough(0) ? "enough" : ""}>
            {gain}
          </AnswerButton>
        </div>
      )}
    </div>
  );
}

/** A hero who has rolled, with the pushes, boosts and rerolls that are open to them. */
export function FinishedRoll({ question, roll }: RollProps): JSX.Element {
  const { nameOf, words } = useGame();
  const joint = question.test === "joint";
  const margin = marginOf(question, roll);
  return (
    <div class="rolled">
      <p data-say>
        <b dir="auto">{nameOf(roll.who)}</b>{" "}
        {rolledText(words, rolledPool(roll), shownOf(roll), roll.successes)}{" "}
        {!joint && margin >= 0 && <Icon name="check" label={words.console.enough} />}
      </p>
      {!joint && <AdviceLine question={question} roll={roll} />}
      {question.extras.map(
        (extra) =>
          extra.who === roll.who && <ExtraEntry question={question} roll={roll} extra={extra} />,
      )}
    </div>
  );
}
