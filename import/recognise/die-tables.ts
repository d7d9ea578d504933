// Tables and lists whose rows cover each result of a roll once.
import { type Paragraph, sourceOf, type Table } from "../book/blocks.ts";
import { plain, sentenceStarts, slice, trim } from "../book/text.ts";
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

export const DIE_HEADER = pattern`^(${DICE}|d%|roll|die|dice)\b[^.:!?]{0,60}$`;

/** Whether this table is for a roll, though it could not be made one. */
export function looksLikeDieTable({ rows }: Table): boolean {
  return DIE_HEADER.test(plain(rows[0]?.[0] ?? []));
}

/** The last of a paragraph's sentences that asks for a roll on a table, with what follows it. */
function requestIn(part: Part | undefined): string {
  const words = part?.kind === "paragraph" ? plain(part.text).slice(-400) : "";
  const start = [0, ...sentenceStarts(words)].findLast((from) => {
    const rest = words.slice(from);
    return (
      /(?<!saving |attack )\b(roll|throw)s?\b/i.test(rest) &&
      (diceIn(rest) !== undefined || /\btable\b/i.test(rest))
    );
  });
  return start === undefined ? "" : words.slice(start);
}

/** The dice that rows which end at this number may be for. */
function usualDice(last: Row | undefined): string[] {
  const highest = last?.match[2] ?? last?.match[1] ?? "";
  return [...(/^(4|6|8|10|12|20|100)$/.test(highest) ? [`d${highest}`] : []), "2d6"];
}

export function findDieTables(parts: Part[]): Part[] {
  const found: Part[] = [];
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as Part;
    const above = found.at(-1);
    const table = part.kind === "table" ? rowsOfTable(part) : null;
    const rows = table?.rows ?? [];
    if (!table && !rowOfList(above))
      for (let row; (row = rowOfList(parts[at + rows.length]));) rows.push(row);
    if (rows.length < 2) {
      found.push(part);
      continue;
    }
    // A heading, or a header that is typed as a line, may stand between the request and the rows.
    const line =
      above && "text" in above && !above.text.some((run) => run.url ?? run.picture)
        ? sourceOf(above)
        : "";
    const caption =
      (above?.kind === "heading" && line.length < 80) || DIE_HEADER.test(line) ? line : "";
    const asking = found.at(caption && !requestIn(above) ? -2 : -1);
    const request = requestIn(asking);
    const named = [table?.header.split(" | ")[0] ?? "", caption, request]
      .map(diceIn)
      .filter((dice) => dice !== undefined);
    const isForDice =
      !!request || DIE_HEADER.test(caption) || (part.kind === "table" && looksLikeDieTable(part));
    const candidates = named.length > 0 || !isForDice ? named.slice(0, 1) : usualDice(rows.at(-1));
    const dice = named.includes(null) ? null : candidates.find((one) => one && rowsFor(one, rows));
    const read = dice && rowsFor(dice, rows);
    if (!dice || !read) {
      found.push(part);
      continue;
    }
    const isCaption = !!caption && !(request && asking === above);
    if (isCaption) found.pop();
    const isAsked = !!request && [undefined, dice].includes(diceIn(request) ?? undefined);
    if (isAsked && asking?.kind === "paragraph") asking.asksForTable = true;
    const header = [isCaption && caption, table?.header].filter(Boolean).join(": ");
    found.push({ kind: "die table", dice, request: isAsked ? request : "", header, rows: read });
    at += table ? 0 : rows.length - 1;
  }
  return found;
}
