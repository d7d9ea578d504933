/** @jsxImportSource preact */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { adventureBattle } from "../../../runtime/saga/adventure-battle.ts";
import type { Report } from "../../../runtime/saga/answers.ts";
import { cardOf, heroOf } from "../../../runtime/saga/book.ts";
import { storedGames } from "../../table/storage/shelf.ts";
import { useCampaign } from "../app/context.ts";
import { CardFace } from "../pieces/faces.tsx";
import { titleOf } from "../pieces/names.ts";
import { ScenarioCard } from "../pieces/scenario-card.tsx";
import { PlayedAsAdventure } from "./adventure.tsx";
import { ReportForm } from "./report.tsx";
import { Step, type Asked } from "./step.tsx";

/** What lies beside the table while the battle is fought, and then its report. */
export function Battle({ question }: Asked<"report">): JSX.Element {
  const { binder, book, s, t } = useCampaign();
  const { scenario, sides, blank } = question;
  const battle = useMemo(() => adventureBattle(book), []);
  const begun = storedGames(binder.place()).length > 0;
  const [playing, setPlaying] = useState(begun && !binder.draft);
  const report = (filled: Report): void => {
    binder.guard.arm();
    setPlaying(false);
    binder.fill({ kind: "report", report: filled });
  };
  if (battle && playing)
    return <PlayedAsAdventure battle={battle} leave={() => setPlaying(false)} report={report} />;
  if (binder.draft?.kind === "report")
    return <ReportForm question={question} report={binder.draft.report} played={begun} />;
  return (
    <Step
      quiet
      title={s.battle}
      hint={battle ? s.battleOrAdventure : s.battleHint}
      dock={
        <>
          {battle && (
            <button class="main" onClick={() => setPlaying(true)}>
              {begun ? s.resumeAdventure : s.playAdventure}
            </button>
          )}
          <button class={battle ? "" : "main"} onClick={() => report(blank)}>
            {s.enterReport}
          </button>
        </>
      }
    >
      {scenario && <ScenarioCard book={book} scenario={scenario} />}
      {sides.map(({ player, benefits, stakes }) => {
        const hero = titleOf(book, "characters", heroOf(book, player).character);
        return (
          <>
            {benefits.length > 0 && (
              <p class="note">{`${hero}: ${benefits.map((each) => t.benefit[each]).join(", ")}`}</p>
            )}
            {stakes.length > 0 && (
              <details>
                <summary class="plain">{s.peek(hero)}</summary>
                <ul class="picks">
                  {stakes.map(({ card }) => (
                    <li class="hero face">
                      <span class="name">{cardOf(book, card).title}</span> <span />
                      <CardFace book={book} card={cardOf(book, card)} />
                    </li>
                  ))}
                </ul>
              </details>
            )}
          </>
        );
      })}
    </Step>
  );
}
