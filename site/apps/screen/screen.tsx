import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Prompt } from "../../../runtime/views/prompt.ts";
import { rolledText, throwText } from "../../phrasing/throw.ts";
import { DiceFaces } from "../../ui/dice-faces.tsx";
import { Board } from "../../ui/game/board.tsx";
import { CardTags } from "../../ui/game/cards.tsx";
import { Counters, Lock, LostSkills, memberClass, Price, Vitals } from "../../ui/game/party.tsx";
import { useOpenHandout } from "../../ui/game/open-handout.ts";
import { useRoot, useWords } from "../../ui/page-context.ts";
import { ProseBlock } from "../../ui/prose-block.tsx";
import type { ScreenContent } from "./content.ts";
import { useFit } from "./fit.ts";
import { Folder, mainView, Speaker } from "./stage.tsx";
import "../../ui/styles/base.css";
import "./screen.css";

function PromptView({ prompt }: { prompt: Prompt }): JSX.Element {
  const words = useWords();
  switch (prompt.kind) {
    case "turn":
      return <h2>{words.board.turnOf(prompt.name)}</h2>;
    case "dice":
      return <h2>{words.console.rollDie(words.log.die(prompt.dice, prompt.sides))}</h2>;
    case "pick-several":
      return <h2>{words.console.pickSeveral(prompt.least, prompt.most)}</h2>;
    case "guard":
      return (
        <>
          <h2>
            {words.console.attacks(prompt.attacker, prompt.attacked)}. {words.board.whoGuards}
          </h2>
          <ul>
            {prompt.guards.map(({ name, card, cost }) => (
              <li>
                <b dir="auto">{name}</b> {card} <Price cost={cost} />
              </li>
            ))}
          </ul>
        </>
      );
    case "ended":
      return (
        <h2>{[words.rules.result[prompt.result], prompt.title].filter(Boolean).join(": ")}</h2>
      );
    case "offers":
      return (
        <>
          <h2>{prompt.title}</h2>
          <ul>
            {prompt.offers.map(({ title, cost, locked }) => (
              <li>
                {title ?? words.board.training} <Price cost={cost} /> {locked && <Lock />}
              </li>
            ))}
          </ul>
        </>
      );
    case "roll":
      return (
        <>
          <h2>
            {prompt.test === "one" && !prompt.rollers[1]
              ? words.board.challenge
              : words.board.test[prompt.test]}
          </h2>
          <ul>
            {prompt.rollers.map(({ name, pools, successes, shown }) => (
              <li>
                <b dir="auto">{name}</b>{" "}
                {pools
                  .map(
                    (pool) =>
                      `${pool.skill ? words.rules.skill(pool.skill) : ""} ${throwText(words, pool, words.board.pool)}`,
                  )
                  .join(" / ")}
                {successes !== null && (
                  <b> → {rolledText(words, pools[0] ?? {}, shown ?? successes, successes)}</b>
                )}
              </li>
            ))}
          </ul>
        </>
      );
  }
}

/** What the players see. It is never given the game, so it cannot show a secret. */
export function Screen({ title, content }: { title: string; content: ScreenContent }): JSX.Element {
  const { read, saidBy, speaker, folder, party, combat, prompt, thrown } = content;
  const newest = read.at(-1);
  const element = useRef<HTMLDivElement>(null);
  const root = useRoot();
  const [open, onOpen] = useOpenHandout(content);
  const main = mainView(
    content,
    folder.find(({ id }) => id === open),
    root,
  );
  const isStaged = main !== null || (speaker !== null && !combat);
  useFit(element, [content, open]);
  return (
    <div
      class={`screen ${combat ? "fighting" : ""} ${isStaged ? "staged" : ""}`}
      tabIndex={0}
      ref={element}
    >
      {isStaged && (
        <div class="screen-stage">
          {main}
          {speaker && <Speaker speaker={speaker} />}
        </div>
      )}
      <div class="screen-story">
        <h1>{title}</h1>
        <Folder folder={folder} open={open} onOpen={onOpen} />
        <div class="screen-earlier">
          {read.slice(0, -1).map((prose) => (
            <ProseBlock prose={prose} />
          ))}
        </div>
        {speaker && !isStaged && <Speaker speaker={speaker} />}
        <div class="screen-text" aria-live="polite">
          {saidBy.at(-1) && <p class="said-by">{saidBy.at(-1)}</p>}
          {newest && <ProseBlock prose={newest} />}
        </div>
        {thrown && <DiceFaces thrown={thrown} />}
        <div class="screen-prompt" aria-live="polite">
          {prompt && <PromptView prompt={prompt} />}
        </div>
        <Counters counters={content.counters} />
      </div>
      {combat && <Board combat={combat} rules={content} />}
      <ul class="screen-party">
        {party.map((member) => (
          <li class={memberClass(member)}>
            <Vitals member={member} fighting={combat !== null} />
            <CardTags cards={member.cards} />
            <LostSkills member={member} />
          </li>
        ))}
      </ul>
    </div>
  );
}
