import { resolve } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import type { Browser, Page } from "puppeteer-core";
import { counted } from "../../diagnostics/counted.ts";
import { escapeControls } from "../../diagnostics/render.ts";
import type { Adventure } from "../../ir/adventure.ts";
import { renderSite, type SiteSource } from "../../site/publish/render.ts";
import { CallError } from "../failure.ts";
import { TYPED_IN } from "../files/place.ts";
import { putFile } from "../files/replace.ts";
import { obstacleAt } from "../files/report-file.ts";
import { readBuiltFiles } from "../package-files.ts";
import { serve } from "../serve.ts";
import { loadSiteSource } from "../site-source.ts";
import { findBrowser, startBrowser } from "./browser.ts";
import { addBookmarks, pagesOfAnchors } from "./document.ts";
import { choosePartySize, numberContents, publishLinks, readContents } from "./in-page.ts";
import { PARTS, type PdfOptions } from "./options.ts";

const TIMEOUT_MS = 170_000;

function checkOut(out: string): void {
  const hint = "Name a file that ends in .pdf, such as --out book.pdf";
  const obstacle = obstacleAt(out, () => /\.pdf$/i.test(out));
  if (obstacle === "no-file")
    throw new CallError(`--out needs a file, not the folder "${out}".`, hint);
  if (obstacle === "taken")
    throw new CallError(`The PDF would overwrite ${out}, which is another kind of file.`, hint);
}

function soleAdventure({ adventures, sagas }: SiteSource, path: string): Adventure {
  const [first, ...others] = adventures;
  if (first && others.length + sagas.length === 0) return first.adventure;
  throw new CallError(
    first
      ? `A PDF holds one adventure, and there is more than that in ${path}.`
      : `A PDF holds one adventure, and ${path} is a saga.`,
    "Name the file of one adventure.",
  );
}

function partySize(typed: string, { party: { min, max } }: Adventure): number {
  const size = /^\d+$/.test(typed) ? Number(typed) : NaN;
  if (size >= min && size <= max) return size;
  throw new CallError(
    `This adventure is not for --heroes ${typed}.`,
    min === max
      ? `Leave it out: the party is always ${min}.`
      : `Give a number from ${min} to ${max}.`,
  );
}

/** A page with contents is printed twice: once to see where everything falls, and once to say so. */
async function print(page: Page, format: PdfOptions["paper"]): Promise<PDFDocument> {
  const printOnce = async (tagged: boolean): Promise<PDFDocument> =>
    PDFDocument.load(await page.pdf({ format, tagged, printBackground: true }), {
      updateMetadata: false,
    });
  const bookmarks = await page.evaluate(readContents);
  if (bookmarks.length === 0) return printOnce(true);
  await page.evaluate(numberContents, {});
  await page.evaluate(numberContents, pagesOfAnchors(await printOnce(false)));
  const pdf = await printOnce(true);
  addBookmarks(pdf, bookmarks);
  return pdf;
}

export async function runPdf(
  path: string,
  { out, paper, heroes, part }: PdfOptions,
): Promise<void> {
  checkOut(out);
  const source = loadSiteSource(path);
  if (!source) return;
  const adventure = soleAdventure(source, path);
  const size = heroes === undefined ? null : partySize(heroes, adventure);
  const files = await renderSite({ ...source, offline: false }, readBuiltFiles());
  const pagePath = `print/${part}.html`;
  if (!files.has(pagePath) || (part === "heroes" && adventure.heroes.length === 0))
    throw new CallError(
      `This adventure has no ${PARTS[part]} to print.`,
      "Leave --part out to print the book.",
    );

  const program = findBrowser();
  const server = await serve({ files: () => files });
  let browser: Browser | undefined;
  try {
    browser = await startBrowser(program);
    const page = await browser.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    await page.goto(server.url + pagePath);
    if (size !== null) await page.evaluate(choosePartySize, size);
    await page.evaluate(publishLinks, adventure.address);
    const pdf = await print(page, paper);
    if (part === "book") pdf.setTitle(adventure.title);
    if (adventure.author) pdf.setAuthor(adventure.author);
    pdf.setCreator("Tableread");
    putFile(resolve(TYPED_IN, out), await pdf.save());
    console.log(escapeControls(`Wrote ${counted(pdf.getPageCount(), "page")} to ${out}.`));
  } finally {
    await Promise.all([browser?.close(), server.close()]);
  }
}
