import { useState } from "preact/hooks";
import type { PlayersView } from "../../../runtime/views/players.ts";

/** The handout that lies open, and a way to open another, or none, until the view opens one itself. */
export function useOpenHandout({
  openHandout,
  handoutMoment,
}: PlayersView): [string | null, (id: string | null) => void] {
  const moment = `${handoutMoment} ${openHandout}`;
  const [chosen, choose] = useState<{ id: string | null; moment: string } | null>(null);
  if (chosen && chosen.moment !== moment) choose(null);
  return [chosen?.moment === moment ? chosen.id : openHandout, (id) => choose({ id, moment })];
}
