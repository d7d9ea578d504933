import { readFileSync } from "node:fs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** A PDF as a reader's program sees it: each page's size and pieces of text, and the bookmarks. */
export async function readPdf(path: string) {
  const task = getDocument({ data: new Uint8Array(readFileSync(path)) });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const pieces = (await page.getTextContent()).items
      .filter(({ str }) => str.trim() !== "")
      .map(({ str, width, transform: [, , , , x, y] }) => ({
        text: str.normalize("NFKC"),
        x,
        y,
        width,
      }));
    const [, , width, height] = page.view;
    pages.push({ number, width, height, pieces, text: pieces.map(({ text }) => text).join("\n") });
  }
  const flat = (items) => items.flatMap((item) => [item, ...flat(item.items)]);
  const bookmarks = await Promise.all(
    flat((await pdf.getOutline()) ?? []).map(async ({ title, dest }) => ({
      title,
      page: (await pdf.getPageIndex((await pdf.getDestination(dest))[0])) + 1,
    })),
  );
  await task.destroy();
  return { pages, bookmarks };
}

/** A pattern for these words, however the PDF has spaced and broken them. */
export function loosely(words: string) {
  return [...words.replace(/\s/g, "")]
    .map((letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"))
    .join("\\s*");
}
