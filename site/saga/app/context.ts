import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Book } from "../../../runtime/saga/book.ts";
import type { History } from "../../../runtime/saga/history.ts";
import { Look } from "../../table/screen/look.ts";
import { playWords } from "../words/play.ts";
import { termWords } from "../words/terms.ts";
import type { Binder } from "./binder.ts";

interface OpenCampaign {
  binder: Binder;
  history: History;
  book: Book;
  /** Opens the form for an entry of the players' own. */
  enter(kind: OwnKind): void;
}

export type OwnKind = "character" | "experience" | "artifact" | "spell" | "service" | "scenario";

export const InCampaign = createContext(null as unknown as OpenCampaign);

interface Words {
  language: string;
  t: ReturnType<typeof termWords>;
  s: ReturnType<typeof playWords>;
}

export function useWords(): Words {
  const { language } = useContext(Look);
  return { language, t: termWords(language), s: playWords(language) };
}

export const useCampaign = (): OpenCampaign & Words => ({
  ...useContext(InCampaign),
  ...useWords(),
});
