// Finds the paragraphs and items that the author meant, whatever the lines are.
import type { Block, Paragraph } from "../book/blocks.ts";
import { BREAK, cut, slice, type Text, trim, typed } from "../book/text.ts";
import { labelOf } from "../wording/labels.ts";
import { STARTS_WITH_STAT } from "../wording/stats.ts";
import { DIE_HEADER } from "./die-tables.ts";
import { BYLINE, isNamedPart, looksLikeTitle, NUMBER_ALONE, SMALL_WORD } from "./titles.ts";

const ITEM = /^(\u2003*) ?(?:[-+*•◦▪‣●○■]|(\d{1,4})[.)]) (?=\S)/;
const ROW = /^\d{1,3}(?: ?[–-] ?\d{1,3})?(?: ?[:.)]| [—–-] | (?=[A-Z]))/;
const CLOSED = /[.!?:]["'”’)*]{0,2}$/;

/** A sentence may also start with "By Saint Orrin", and then goes on in small letters. */
const isByline = (line: string, next: string): boolean =>
  BYLINE.test(line) &&
  looksLikeTitle(line.replace(/^.*?by /i, "")) &&
  /^(\P{Ll}|an? |for )/u.test(next);

/** Whether a line begins something new, and is not just where the line before was full. */
function startsAnew(line: string, before: string, isFirst: boolean, isInList: boolean): boolean {
  const isAfterEnd = CLOSED.test(before);
  if (
    isFirst &&
    (labelOf(before)?.kind === "list" ||
      (/^\p{Lu}{2,}( \p{Lu}+){2,}$/u.test(before) &&
        !SMALL_WORD.test(before.split(" ").at(-1)?.toLowerCase() ?? "") &&
        /^an? /.test(line)))
  )
    return true;
  if (isFirst && (BYLINE.test(line) ? looksLikeTitle(before) : isByline(before, line))) return true;
  const marker = ITEM.exec(line);
  if (marker) return !marker[2] || isAfterEnd || isInList || (isFirst && looksLikeTitle(before));
  if (
    isFirst &&
    (NUMBER_ALONE.test(before) || isNamedPart(before) || looksLikeTitle(before)) &&
    /^["“\p{Lu}]/u.test(line)
  )
    return !/^(\p{Lu}\S* ?){1,2}$/u.test(before) || !/^(DC|\S+ ?\[)/.test(line);
  if (isAfterEnd && (NUMBER_ALONE.test(line) || isNamedPart(line))) return true;
  if (ROW.test(line) && (isAfterEnd || ROW.test(before) || (isFirst && DIE_HEADER.test(before))))
    return true;
  if (STARTS_WITH_STAT.test(line)) return !/(,|\b(and|has|with))$/.test(before);
  if (
    STARTS_WITH_STAT.test(before) &&
    /^\p{Lu}/u.test(line) &&
    !/(vs\.?|,|\b(of|against))$/i.test(before)
  )
    return /[\d).]$|heroes$/i.test(before);
  const label = labelOf(line);
  if (!label) return false;
  const words = line.slice(0, label.length).trimEnd();
  return words.endsWith(":")
    ? !SMALL_WORD.test(before.split(" ").at(-1) ?? "")
    : /^\p{Lu}/u.test(line) && (isAfterEnd || words.endsWith("."));
}

function asItem(paragraph: Paragraph): Paragraph {
  const [marker, indent = "", number] =
    ITEM.exec(
      typed(paragraph.text)
        .slice(0, 12)
        .replace(/[^\S\u2003]/g, " "),
    ) ?? [];
  if (!marker || paragraph.item) return { ...paragraph, text: trim(paragraph.text) };
  const item = { marker: number ? `${number}.` : "-", depth: indent.length };
  return { ...paragraph, item, text: trim(slice(paragraph.text, marker.length)) };
}

function splitAtLines(paragraph: Paragraph): Paragraph[] {
  const lines = typed(paragraph.text)
    .replaceAll("\u00a0", " ")
    .split(/[\n\v]/);
  const offsets: number[] = [];
  let [at, start] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1]?.trim().slice(-200);
    const isInList = !!paragraph.item || ITEM.test(lines[start] ?? "");
    if (before && startsAnew(line.slice(0, 300).trimEnd(), before, start === index - 1, isInList)) {
      offsets.push(at);
      start = index;
    }
    at += line.length + 1;
  }
  return cut(paragraph.text, offsets).map((text, index) =>
    asItem(index === 0 ? { ...paragraph, text } : { kind: "paragraph", text, box: paragraph.box }),
  );
}

/** A picture gets a paragraph of its own, so that no rule takes it into a comment or a title. */
function withPicturesApart(block: Block): Block[] {
  if (!("text" in block) || !block.text.some((run) => run.picture)) return [block];
  const pictures = block.text.filter((run) => run.picture);
  const words = block.text.map((run) => (run.picture ? { text: " " } : run));
  const apart = pictures.map((run): Block => ({ kind: "paragraph", text: [run], box: block.box }));
  return trim(words).length > 0 ? [{ ...block, text: words }, ...apart] : apart;
}

/** Joins a sentence that an empty line broke, as happens in text copied from a PDF. */
function withSentencesJoined(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const goesOn =
      last?.kind === "paragraph" &&
      block.kind === "paragraph" &&
      !block.item &&
      last.box === block.box &&
      !(last.text.length < 5 && isByline(typed(last.text), typed(block.text))) &&
      /[\p{Ll},]$/u.test(last.text.at(-1)?.text.slice(-1) ?? "") &&
      !last.text.at(-1)?.jump &&
      (/^(?!(written )?by \p{Lu})(\p{Ll}|\[\d)/u.test(block.text[0]?.text ?? "") ||
        /\b(an?|the|joint|loses?|gains?)$/.test(last.text.at(-1)?.text.slice(-9) ?? ""));
    if (goesOn) for (const run of [{ text: " " }, ...block.text]) last.text.push(run);
    else joined.push(block);
  }
  return joined;
}

export function tidyParagraphs(blocks: Block[]): Block[] {
  const split = blocks.flatMap(withPicturesApart).flatMap((block): Block[] => {
    if (block.kind === "paragraph")
      return splitAtLines(block).filter(({ text }) => text.length > 0);
    if (block.kind === "heading") return [{ ...block, text: unbroken(trim(block.text)) }];
    if (block.kind !== "branches") return [block];
    const branches = block.branches.map((one) => ({ ...one, blocks: tidyParagraphs(one.blocks) }));
    return [{ ...block, branches }];
  });
  return withSentencesJoined(split);
}

function unbroken(text: Text): Text {
  return text.map((run) => ({ ...run, text: run.text.replaceAll(BREAK, " ") }));
}
