// What is read from a printed PDF, and what is added to it.
import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFHexString,
  PDFName,
  type PDFRef,
} from "@cantoo/pdf-lib";

export interface Bookmark {
  title: string;
  /** The HTML id of what it leads to. */
  anchor: string;
  children: Bookmark[];
}

/** The page, counted from 1, of each HTML id that a link leads to. */
export function pagesOfAnchors(pdf: PDFDocument): Record<string, number> {
  const pages = pdf.getPages().map(({ ref }) => ref);
  const targets = pdf.catalog.lookupMaybe(PDFName.of("Dests"), PDFDict);
  return Object.fromEntries(
    (targets?.keys() ?? []).map((name) => [
      name.decodeText(),
      pages.indexOf(targets?.lookup(name, PDFArray).get(0) as PDFRef) + 1,
    ]),
  );
}

/** Writes bookmarks as the linked list of a PDF's outline, and gives their parent's entries. */
function writeLevel(pdf: PDFDocument, bookmarks: Bookmark[], parent: PDFRef): object {
  const { context } = pdf;
  const items = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }));
  for (const [index, { title, anchor, children, ref }] of items.entries())
    context.assign(
      ref,
      context.obj({
        Title: PDFHexString.fromText(title),
        Dest: PDFName.of(anchor),
        Parent: parent,
        Prev: items[index - 1]?.ref,
        Next: items[index + 1]?.ref,
        ...writeLevel(pdf, children, ref),
      }),
    );
  const total = (list: Bookmark[]): number =>
    list.reduce((sum, { children }) => sum + 1 + total(children), 0);
  if (items.length === 0) return {};
  return { First: items[0]?.ref, Last: items.at(-1)?.ref, Count: total(bookmarks) };
}

export function addBookmarks(pdf: PDFDocument, bookmarks: Bookmark[]): void {
  const { context, catalog } = pdf;
  const root = context.nextRef();
  context.assign(root, context.obj({ Type: "Outlines", ...writeLevel(pdf, bookmarks, root) }));
  catalog.set(PDFName.of("Outlines"), root);
  catalog.set(PDFName.of("PageMode"), PDFName.of("UseOutlines"));
}
