import type { JSX } from "preact";
import type { Reading } from "../../../../runtime/game/questions.ts";
import { fillProse } from "../../../../runtime/game/reading.ts";
import { NOBODY } from "../../../../runtime/game/stack.ts";
import { speakerOf } from "../../../../runtime/views/speaker.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Portrait } from "../../../ui/illustration.tsx";
import { useRoot } from "../../../ui/page-context.ts";
import { ProseBlock } from "../../../ui/prose-block.tsx";
import { useGame } from "../context.ts";

export function Passage({ reading: { aloud, prose, speaker } }: { reading: Reading }): JSX.Element {
  const { game, words } = useGame();
  const root = useRoot();
  const character = aloud ? speakerOf(game.script.adventure, speaker) : undefined;
  return (
    <div class={aloud ? "aloud" : "note"}>
      {character ? (
        <p class="says">
          <Portrait of={character} root={root} />
          {words.handouts.says(character.title)}{" "}
        </p>
      ) : (
        <p class="label">
          {!aloud && <Icon name="lock" />}
          {aloud ? words.console.readAloud : words.console.note}{" "}
        </p>
      )}
      <ProseBlock prose={prose} />
    </div>
  );
}

/** The passages to read now. Before a character's come their looks, the first time, and their voice. */
export function CurrentPassages({ readings }: { readings: Reading[] }): JSX.Element {
  const { game, log } = useGame();
  const id = readings.find(({ speaker }) => speaker)?.speaker;
  const { prose = [], notes = [] } = speakerOf(game.script.adventure, id) ?? {};
  const isKnown = log.some((event) => event.kind === "text" && event.speaker === id);
  const introduction = [
    { aloud: true, prose: isKnown ? [] : fillProse(game, prose, NOBODY) },
    { aloud: false, prose: fillProse(game, notes, NOBODY) },
  ].filter(({ prose }) => prose.length > 0);
  return (
    <>
      {[...introduction, ...readings].map((reading) => (
        <Passage reading={reading} />
      ))}
    </>
  );
}
