// Tables and lists whose rows cover each result of a roll once.
import type { Paragraph, Table } from "../book/blocks.ts";
import { cut, hasWords, plain, sentenceStarts, slice, trim } from "../book/text.ts";
import { DICE, pattern } from "../wording/amounts.ts";
import type { DieTable, Part } from "./parts.ts";

const RANGE = String.raw`(\d{1,3})(?: ?(?:[–—-]|to|or|,) ?(\d{1,3})|(\+| or (?:more|higher)))?`;
const CELL = pattern`^${RANGE}\.?$`;
const ROW = pattern`^(?:on an? (?:roll of )?)?${RANGE}(?: ?[:.),]| ?[—–] ?| - | (?=[a-z"“]))\s?`;
const NAMED_DICE = pattern`\b(${DICE})\b( ?[+−-] ?\d)?|\b(?:(?:an?|one) (?:six-sided )?die|(two) (?:six-sided )?dice)\b`;

interface Row {
  match: RegExpExecArray;
  paragraphs: Paragraph[];
}

function diceIn(words: string): string | null | undefined {
  const [found, dice, modifier, two] = NAMED_DICE.exec(words.replace(/d%/, "d100")) ?? [];
  if (!found) return undefined;
  return modifier ? null : (dice?.toLowerCase().replace(/^1d/, "d") ?? (two ? "2d6" : "d6"));
}

/** Null unless each result has exactly one row. */
function rowsFor(dice: string, rows: Row[]): DieTable["rows"] | null {
  const [count = 1, sides = 0] = dice.split("d").map((part) => Number(part || 1));
  let next = count;
  const read = rows.map(({ match: [source, first, last, open], paragraphs }) => {
    const [from = 0, typedTo = 0] = [first, last ?? first].map((typed) =>
      typed === "00" ? 100 : Number(typed),
    );
    const to = open ? count * sides : typedTo;
    next =
      from === next && to >= from && (!/or|,/.test(source.slice(0, -2)) || !last || to === from + 1)
        ? to + 1
        : NaN;
    return { range: from === to ? `${from}` : `${from}-${to}`, source, paragraphs };
  });
  return next === count * sides + 1 && rows.length > 1 ? read : null;
}

function rowsOfTable({ rows }: Table): { header: string; rows: Row[] } | null {
  const hasHeader = !CELL.test(plain(rows[0]?.[0] ?? []));
  const read = rows.slice(hasHeader ? 1 : 0).map(([first = [], ...rest]) => {
    const match = CELL.exec(plain(first));
    const paragraphs = rest
      .filter((text) => text.length > 0)
      .map((text): Paragraph => ({ kind: "paragraph", text }));
    return match && { match, paragraphs };
  });
  const head = hasHeader ? (rows[0] ?? []) : [];
  const isPlain = rows.flat(2).every((run) => !run.picture) && head.flat().every((run) => !run.url);
  return isPlain && read.every((row) => row !== null)
    ? { header: head.map(plain).join(" | "), rows: read }
    : null;
}

function rowOfList(part: Part | undefined): Row | null {
  if (part?.kind !== "paragraph") return null;
  const numbered = part.item && CELL.exec(part.item.marker);
  const match = numbered || ROW.exec(plain(part.text).slice(0, 40));
  if (!match) return null;
  const text = numbered ? part.text : trim(slice(part.text, match[0].length));
  return { match, paragraphs: [{ kind: "paragraph", text }] };
}

/** Whether this table is for a roll, though it could not be made one. */
export function looksLikeDieTable({ rows }: Table): boolean {
  return pattern`^(${DICE}|d%|roll|die|dice)\b`.test(plain(rows[0]?.[0] ?? []));
}

export function findDieTables(parts: Part[]): Part[] {
  const found: Part[] = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as Part;
    const isUnderHeading = found.at(-1)?.kind === "heading" && found.at(-2)?.kind === "paragraph";
    const above = found.at(-1);
    const asking = found.at(isUnderHeading ? -2 : -1);
    const words = asking?.kind === "paragraph" ? plain(asking.text) : "";
    const start = [0, ...sentenceStarts(words)].findLast(
      (from) =>
        /\b(roll|throw)/i.test(words.slice(from, from + 300)) &&
        diceIn(words.slice(from, from + 300)) !== undefined,
    );
    const asked =
      start === undefined
        ? diceIn(above && "text" in above && plain(above.text).length < 80 ? plain(above.text) : "")
        : diceIn(words.slice(start));
    const table = part.kind === "table" ? rowsOfTable(part) : null;
    const list: Row[] = [];
    if (asked && !table && !rowOfList(above))
      for (let row; (row = rowOfList(parts[at + list.length]));) list.push(row);
    const last = table?.rows.at(-1)?.match;
    const guess =
      part.kind === "table" && looksLikeDieTable(part) && last
        ? [`d${last[2] ?? last[1]}`, "2d6"].filter((one) =>
            /^(2d6|d(4|6|8|10|12|20|100))$/.test(one),
          )
        : [];
    const named = diceIn(table?.header.split(" | ")[0] ?? "") ?? asked;
    const dice = (named === undefined ? guess : [named]).find(
      (one) => one && asked !== null && rowsFor(one, table?.rows ?? list),
    );
    const rows = dice && rowsFor(dice, table?.rows ?? list);
    if (!dice || !rows) {
      found.push(part);
      continue;
    }
    let introduction: Paragraph | undefined;
    if (asking?.kind === "paragraph" && start !== undefined) {
      const [before = [], text = []] = cut(asking.text, [start]);
      const place = found.length - (isUnderHeading ? 2 : 1);
      introduction = { kind: "paragraph", text };
      found.splice(
        place,
        1,
        ...(hasWords(plain(before)) ? [{ ...asking, text: trim(before) }] : []),
      );
    }
    if (above?.kind === "heading" && isUnderHeading && start !== undefined) above.isMinor = true;
    found.push({ kind: "die table", dice, introduction, header: table?.header ?? "", rows });
    at += Math.max(0, list.length - 1);
  }
  return found;
}
