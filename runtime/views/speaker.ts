import type { Adventure } from "../../ir/adventure.ts";
import type { Character } from "../../ir/cast.ts";
import { type Illustrated, illustrationOf } from "../../ir/illustration.ts";

export interface SpeakerView extends Illustrated {
  name: string;
}

/** Whom a `says` names. An edit of the script may have removed them. */
export function speakerOf(
  { characters = [], companions, opponents }: Adventure,
  id: string | undefined,
): Character | undefined {
  const named = (one: { id: string }): boolean => one.id === id;
  const other = companions.find(named) ?? opponents.find(named);
  return characters.find(named) ?? (other && { ...other, prose: [], notes: [] });
}

/** What the players see of a speaker. */
export function speakerView(adventure: Adventure, id: string | undefined): SpeakerView | null {
  const speaker = speakerOf(adventure, id);
  return speaker ? { name: speaker.title, ...illustrationOf(speaker) } : null;
}
