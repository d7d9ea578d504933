import type { JSX } from "preact";
import type { HandoutView } from "../../../runtime/views/handouts.ts";
import type { SpeakerView } from "../../../runtime/views/speaker.ts";
import { HandoutSheet } from "../../ui/game/handout.tsx";
import { GameIcon, PictureOf, Portrait } from "../../ui/illustration.tsx";
import { useRoot, useWords } from "../../ui/page-context.ts";
import type { ScreenContent } from "./content.ts";

export function Speaker({ speaker }: { speaker: SpeakerView }): JSX.Element {
  return (
    <p class="speaker" key={speaker.name}>
      <Portrait of={speaker} root={useRoot()} /> <b dir="auto">{speaker.name}</b>
    </p>
  );
}

/** What fills the part of the screen beside the text. In a combat, that is only ever a handout. */
export function mainView(
  { scene, speaker, folder, combat }: ScreenContent,
  open: HandoutView | undefined,
  root: string,
): JSX.Element | null {
  if (open) return <HandoutSheet handout={open} />;
  if (combat) return null;
  if (scene.picture) return <PictureOf of={scene} root={root} />;
  if (speaker?.picture) return null;
  const map = folder.find(({ map }) => map?.places.some(({ here }) => here));
  if (map) return <HandoutSheet handout={map} />;
  return scene.icon?.outline && !speaker ? <GameIcon of={scene} /> : null;
}

interface FolderProps {
  folder: HandoutView[];
  open: string | null;
  onOpen(id: string | null): void;
}

export function Folder({ folder, open, onOpen }: FolderProps): JSX.Element | null {
  const words = useWords();
  return folder.length === 0 ? null : (
    <div class="screen-folder" role="group" aria-label={words.handouts.folder}>
      {folder.map(({ id, title }) => (
        <button aria-pressed={id === open} onClick={() => onOpen(id === open ? null : id)}>
          {title}
        </button>
      ))}
    </div>
  );
}
