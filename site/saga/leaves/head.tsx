/** @jsxImportSource preact */
import type { JSX } from "preact";
import { siteWords } from "../../table/words/site.ts";
import { useCampaign } from "../app/context.ts";

/** The heading of a leaf of the book. The open leaf is what the browser prints. */
export function Head({ title }: { title: string }): JSX.Element {
  const { book, language } = useCampaign();
  return (
    <div class="heading leaf-head">
      <h2>{title}</h2>
      <p class="on-paper">{book.saga.title}</p>
      <button class="plain" onClick={() => print()}>
        {siteWords(language).print}
      </button>
    </div>
  );
}
