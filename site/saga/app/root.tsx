/** @jsxImportSource preact */
import type { JSX } from "preact";
import { Frame } from "../../table/app/frame.tsx";
import { Menu } from "../../table/menu/menu.tsx";
import { consoleWords } from "../../table/words/console.ts";
import { menuWords } from "../../table/words/menu.ts";
import { keepingWords } from "../words/keeping.ts";
import { termWords } from "../words/terms.ts";
import type { Binder } from "./binder.ts";
import { NewCampaign } from "./new-campaign.tsx";
import { OpenBook } from "./open-book.tsx";

export function Root({ binder }: { binder: Binder }): JSX.Element {
  const { language, title, blurb } = binder.options.saga;
  const { view, session } = binder;
  const menu = menuWords(language);
  const own = keepingWords(language);
  const w = {
    ...consoleWords(language),
    ...menu,
    ...own,
    trouble: { ...menu.trouble, ...own.trouble },
    refusal: { ...menu.refusal, ...own.refusal },
  };
  const label = termWords(language).campaignBook;
  return (
    <Frame desk={binder} w={w} language={language}>
      {view === "setup" ? (
        <NewCampaign binder={binder} />
      ) : view === "play" && session ? (
        <OpenBook key={binder.slot?.key} binder={binder} history={session} />
      ) : (
        <Menu label={label} title={title} blurb={blurb} begin={() => binder.go("setup")} />
      )}
    </Frame>
  );
}
