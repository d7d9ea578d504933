// Headings that are only typed as such, and the running heads of a printed page.
import type { Block, Heading } from "../book/blocks.ts";
import { isAll, plain, trim } from "../book/text.ts";
import { slugOf } from "../draft/names.ts";
import { HAS_STAT, STARTS_WITH_STAT } from "../wording/stats.ts";
import { ACT_TITLE, isNamedPart, looksLikeTitle, NUMBER_ALONE } from "./titles.ts";

/** As in text copied from a PDF: the book's title and a page number, or "Page 3". */
function isRunningHead(line: string, title: string): boolean {
  const slug = line.length < 100 ? slugOf(line) : "";
  const rest = slug.replace(/^(page-)?\d+(-|$)|-(page-)?\d+(-of-\d+)?$/, "");
  return rest !== slug && (rest === "" ? slug.startsWith("page") : rest === title);
}

/** In a book with no headings of its own, finds the lines that stand for them. */
export function withHeadingsFound(blocks: Block[]): Block[] {
  const isSparse = blocks.filter(({ kind }) => kind === "heading").length < 3;
  const isGamebook = blocks.some(
    (block) =>
      block.kind === "paragraph" &&
      /\b(turn|go) to (section |paragraph |§ ?)?\d/i.test(plain(block.text)),
  );
  const isNumber = (block: Block): boolean =>
    "text" in block && NUMBER_ALONE.test(plain(block.text));
  // Sections may also be typed as "12. You open the door", which reads as an item of a list.
  const itemsAreSections = isGamebook && isSparse && !blocks.some(isNumber);
  const title = blocks[0] && "text" in blocks[0] ? slugOf(plain(blocks[0].text)) : "";
  return blocks.flatMap((block, index): Block[] => {
    if (block.kind !== "paragraph" || block.box) return [block];
    const { text, item, anchors } = block;
    const line = plain(text);
    if (!item && isRunningHead(line, title)) return [{ kind: "macro", source: line, lines: [] }];
    const heading = (depth: number, words = text): Heading => ({
      kind: "heading",
      depth,
      text: words,
      anchors,
    });
    const number = item && item.marker !== "-" ? [{ text: `${item.marker} ` }] : undefined;
    const isTitled = looksLikeTitle(line) && !text.some((run) => run.jump ?? run.picture);
    if (number && itemsAreSections && isTitled && !/\b(turn|go) to \d|^the end$/i.test(line))
      return [{ ...heading(3, [...number, ...text]), standsAlone: true }];
    if (number && itemsAreSections) return [heading(3, trim(number)), { kind: "paragraph", text }];
    if (isGamebook && !item && isNumber(block)) return [heading(3)];
    if (
      !isSparse ||
      text.some((run) => run.jump ?? run.picture) ||
      (item && !number) ||
      HAS_STAT.test(line) ||
      STARTS_WITH_STAT.test(line)
    )
      return [block];
    const isBold =
      isAll(text, (run) => run.bold) && line.length <= 70 && !/[.:!?]$|[[\]]/.test(line);
    const isCapitals = looksLikeTitle(line) && /\p{Lu}{3}/u.test(line) && !/\p{Ll}/u.test(line);
    const next = blocks[index + 1];
    const isAlone =
      looksLikeTitle(line) &&
      /\p{L}/u.test(line) &&
      !isAll(text, (run) => run.italic) &&
      !(next?.kind === "paragraph" && item && next.item);
    if (/^the end$/i.test(line) || /^(written )?by /i.test(line)) return [block];
    if (!item && isNamedPart(line)) return [heading(ACT_TITLE.test(line) ? 2 : 3)];
    return isBold || isCapitals || isAlone ? [heading(3, [...(number ?? []), ...text])] : [block];
  });
}
