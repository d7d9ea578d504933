// Finds where each stat block starts and ends, and what its opponent is called.
import {
  type Block,
  type Code,
  type Paragraph,
  paragraphOf,
  type Prose,
  sourceOf,
  type Table,
  wordsOf,
} from "../book/blocks.ts";
import { hasWords, isAll, plain, sentenceStarts, slice, trim } from "../book/text.ts";
import { Names, titled } from "../draft/names.ts";
import { quoted, statement, todo } from "../draft/nodes.ts";
import { AMOUNT, amountOf, NUMBER, pattern } from "../wording/amounts.ts";
import { labelOf } from "../wording/labels.ts";
import type { Dice } from "../wording/skills.ts";
import { HAS_STAT, STARTS_WITH_STAT, type Stats, statsIn } from "../wording/stats.ts";
import { wantedFor } from "../wording/unread.ts";
import type { Part, StatBlock } from "./parts.ts";
import { wordsOfFence } from "./stat-fences.ts";
import { linesOfTable } from "./stat-tables.ts";
import {
  ACT_TITLE,
  looksLikeTitle,
  MINOR_TITLE,
  NUMBER_ALONE,
  NUMBERED_TITLE,
  SCENE_TITLE,
} from "./titles.ts";

const MOST_BLOCKS = 40;
const LONGEST = 6000;
const D20_LINE =
  /^(speed|str\b|saving throws|skills|senses|languages|challenge \d|challenge:? \d|cr\b|damage (imm|res|vul)|condition imm|proficiency|initiative [+-]|(bonus |legendary )?actions$|reactions$|traits$|multiattack)|\d to hit|attack roll:/i;
const SIZE_LINE = /^(tiny|small|medium|large|huge|gargantuan) \w+/i;
const COUNT_IN_NAME = pattern`^(?<before>\d{1,2}|${NUMBER}) ?[x×]? (?=\D)| ?(?:[[(](?<after>${AMOUNT})[\])]|[ (][x×] ?(?<times>\d+)\)?)$`;

const isProse = (block: Part | undefined): block is Prose =>
  !!block && ["paragraph", "heading", "table", "code"].includes(block.kind);

function cleanName(words: string): string {
  return words
    .replace(
      /^(?:opponent|enemy|monster|foe|creature|npc|name|stat block|stats?)s?(?: ?[:—–-] ?| (?=\p{Lu}))/iu,
      "",
    )
    .replace(/(?:'s)? (?:has|have|stats|statistics|stat block)[\s:]*$/i, "")
    .replace(/^[\s|]+|[\s.,:;(—–|-]+$/g, "");
}

/** Whether what is left of a stat block may hold a rule. */
const saysMore = (rest: string): boolean =>
  !!wantedFor(rest) || /\d|\b(targets?|attacks|heroes|only|cannot)\b/i.test(rest);

const isName = (words: string): boolean =>
  hasWords(words) &&
  words.length <= 60 &&
  words.split(" ").length <= 8 &&
  !/[.!?] \p{Lu}.* |\b(with|if|is|are)\b/u.test(words);

export class StatBlockFinder {
  private readonly names = new Names("opponent");
  private readonly parts: Part[] = [];
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  /** The name above the numbers. A line that is only the name is taken out of the text. */
  private takeName(): { name: string; source: string } | null {
    for (let back = 1; back <= 4; back++) {
      const block = this.parts.at(-back);
      if (!isProse(block) || !("text" in block)) return null;
      const source = plain(block.text);
      const name = cleanName(source);
      const isTitle =
        block.kind === "heading" ||
        isAll(block.text, (run) => run.bold) ||
        looksLikeTitle(name) ||
        (back === 1 && source.endsWith(":"));
      const lead = block.text[0]?.bold && back === 1 ? cleanName(block.text[0].text) : "";
      if (SIZE_LINE.test(source) && block.kind === "paragraph" && /,/.test(source)) continue;
      if (!isTitle && isName(lead) && !labelOf(source)) return { name: lead, source: "" };
      if (!isTitle || !isName(name)) continue;
      if (labelOf(source) || /^(stats?|statistics|stat block)$/i.test(source)) continue;
      const isPlace =
        [ACT_TITLE, SCENE_TITLE, NUMBER_ALONE, MINOR_TITLE].some((form) => form.test(source)) ||
        /^\S+[.:] /.test(NUMBERED_TITLE.test(source) ? source : "");
      if (isPlace) return null;
      const isNext = this.parts
        .slice(this.parts.length - back + 1)
        .every(
          (one) =>
            one.kind === "paragraph" &&
            (isAll(one.text, (run) => run.italic) || SIZE_LINE.test(plain(one.text))) &&
            !/[.!?]$/.test(plain(one.text)),
        );
      if (!isNext && block.kind === "heading") block.isMinor = block.depth > 2;
      const isPlain = this.parts
        .slice(-back)
        .every((one) => "text" in one && !one.text.some((run) => run.url));
      const taken = isNext && isPlain ? (this.parts.splice(-back) as Prose[]) : [];
      return { name, source: taken.map(sourceOf).join(", ") };
    }
    return null;
  }

  private statBlock(stats: Stats, source: string, own: string): StatBlock {
    const named = isName(own) ? { name: own, source: "" } : this.takeName();
    const counted = COUNT_IN_NAME.exec(named?.name ?? "");
    const count = Object.values(counted?.groups ?? {}).find(Boolean);
    const typed = named?.name.replace(COUNT_IN_NAME, "") || "Opponent";
    const name = /\p{Ll}/u.test(typed)
      ? typed
      : typed.toLowerCase().replace(/(?<=^|[ -])\p{L}/gu, (first) => first.toUpperCase());
    const id = this.names.add(name, "opponent");
    const wanted = [...stats.wanted, ...(named ? [] : ["This opponent has no name. Give it one."])];
    const declaration = statement(
      "opponent",
      `opponent ${id} ${titled(name.replace(/^\p{Ll}/u, (first) => first.toUpperCase()))}`,
      [
        ...quoted(`${named?.source ? `${named.source}: ` : ""}${source}`),
        ...wanted.map(todo),
        ...stats.lines.map((line) => statement("part", line)),
      ],
    );
    const opponent = {
      id,
      name,
      count: stats.count ?? (count ? amountOf(count) : null),
      skills: stats.skills,
      declaration,
    };
    return { kind: "stat block", opponent, notes: [] };
  }

  private add(block: StatBlock, notes: Prose[], rest: string): void {
    const wanted = saysMore(rest)
      ? `These notes say more of ${block.opponent.name} than its \`opponent\` does. Add what matters in play.`
      : undefined;
    this.parts.push({ ...block, notes, wanted });
  }

  private readTable(table: Table): boolean {
    if (table.rows.length > 200 || !/def|\bac\b|armou?r/i.test(wordsOf(table))) return false;
    const lines = linesOfTable(table);
    const all = lines.map((line) => (line.length < LONGEST ? statsIn(line, this.dice) : null));
    if (all.every((stats) => !stats)) return false;
    const blocks = all.flatMap((stats, index) => {
      const line = lines[index] ?? "";
      return stats
        ? this.statBlock(stats, line, cleanName(line.slice(0, stats.from).split(", ")[0] ?? ""))
        : [];
    });
    const rest = all.map((stats, index) => stats?.rest ?? lines[index]).join(" ");
    const said = new Set(
      lines
        .filter((_, index) => all[index])
        .join(" ")
        .split(/\W+/),
    );
    const isSaid =
      !saysMore(rest) &&
      wordsOf(table)
        .split(/\W+/)
        .every((word) => said.has(word)) &&
      /^[ -~×]*$/.test(wordsOf(table)) &&
      !table.rows.flat(2).some((run) => run.url);
    blocks.forEach((block, index) =>
      this.add(block, index === 0 && !isSaid ? [table] : [], index === 0 ? rest : ""),
    );
    return true;
  }

  private readFence(code: Code): boolean {
    const fence = wordsOfFence(code.lines);
    const stats = fence && fence.words.length < LONGEST && statsIn(fence.words, this.dice);
    if (!stats || !isName(fence.name)) return false;
    const above = this.parts.at(-1);
    const isItsHeading = above?.kind === "heading" && plain(above.text) === fence.name;
    if (isItsHeading && above.depth > 2) above.isMinor = true;
    const block = this.statBlock(stats, `${fence.name}: ${fence.words}`, fence.name);
    this.add(block, [{ ...code, box: undefined }], stats.rest);
    return true;
  }

  /** As in "three goblins (AC 15, 7 hp) wait here". The sentence stays, without the numbers. */
  private readParentheses(paragraph: Paragraph): boolean {
    const words = plain(paragraph.text);
    const match = /\(((?:[^()]|\([^()]{0,60}\)){10,300})\)/g;
    for (const { 0: whole, 1: inside = "", index } of words.matchAll(match)) {
      const stats = statsIn(inside, this.dice);
      if (!stats) continue;
      const before = trim(slice(paragraph.text, 0, index));
      const bold = before.at(-1)?.bold ? before.at(-1)?.text : undefined;
      const counted =
        pattern`\b(?:${NUMBER}|an?|the) ((?:(?!the |an? )[\w'-]+ ){0,2}[\w'-]+)$`.exec(
          plain(before).slice(-80),
        );
      const name = bold ?? counted?.[1] ?? plain(before);
      if (!isName(name)) continue;
      const text = [...before, ...slice(paragraph.text, index + whole.length)];
      const block = this.statBlock(stats, `${name} ${whole}`, cleanName(name));
      if (!this.readParentheses({ ...paragraph, text })) this.parts.push({ ...paragraph, text });
      this.add(block, saysMore(stats.rest) ? [paragraphOf(`${name} ${whole}`)] : [], stats.rest);
      return true;
    }
    return false;
  }

  private continues(block: Block | undefined, first: Prose, seen: string): block is Prose {
    if (!isProse(block)) return false;
    const words = wordsOf(block);
    const field = /^(def|sta|armou?r|ac\b|hit p|hp)/i.exec(words)?.[0];
    if (block.kind === "paragraph" && STARTS_WITH_STAT.test(words))
      return !field || !pattern`\b${field}\w*( \w+)?:? ?\d`.test(seen);
    if (this.dice === "pool" || labelOf(words)) return false;
    if (D20_LINE.test(words)) return !/\b(AC|armou?r class):? \d/i.test(words);
    if (first.box) return block.box === first.box && block.kind !== "heading";
    return block.kind === "paragraph" && !!block.text[0]?.bold && !!block.text[0].italic;
  }

  /** How many blocks the stat block at this index has, or 0. */
  private readLines(blocks: Block[], start: number, first: Prose): number {
    const group = [first];
    let words = wordsOf(first);
    for (
      let next;
      group.length < MOST_BLOCKS &&
      this.continues((next = blocks[start + group.length]), first, words);
    ) {
      group.push(next);
      words += ` | ${wordsOf(next)}`;
    }
    const stats = words.length < LONGEST && statsIn(words, this.dice);
    if (!stats) return 0;
    const lead = words.slice(0, stats.from);
    const sentences = [0, ...sentenceStarts(lead), lead.length];
    const bold =
      first.kind === "paragraph" && first.text[0]?.bold
        ? first.text[0].text.slice(0, stats.from)
        : "";
    const own = [
      lead,
      bold,
      lead.slice(sentences.at(-2)),
      lead.slice(0, sentences[1]),
      lead.split(/[:—–]/)[0] ?? "",
    ]
      .map(cleanName)
      .find(isName);
    if (hasWords(lead) && !own) return 0;
    let at = 0;
    const notes = group.filter((block) => {
      const { length } = wordsOf(block);
      const left = stats.rest.slice(at, at + length).replace(own ?? "", "");
      at += length + " | ".length;
      return (
        hasWords(left.replace(/\b(and|has|have|each|points?|opponent|enemy|stats)\b/gi, "")) ||
        block.kind === "table" ||
        ("text" in block && block.text.some((run) => run.url ?? run.picture))
      );
    });
    const source = group.filter(
      (block) =>
        !notes.includes(block) || HAS_STAT.test(wordsOf(block)) || /to hit/.test(wordsOf(block)),
    );
    const unboxed = notes.map((block) => ({ ...block, box: undefined }));
    this.add(
      this.statBlock(stats, source.map(sourceOf).join("; "), own ?? ""),
      unboxed,
      stats.rest,
    );
    return group.length;
  }

  find(blocks: Block[]): Part[] {
    for (let at = 0; at < blocks.length; at++) {
      const block = blocks[at] as Block;
      if (block.kind === "table" && this.readTable(block)) continue;
      if (block.kind === "code" && this.readFence(block)) continue;
      if ((block.kind === "paragraph" || block.kind === "code") && HAS_STAT.test(wordsOf(block))) {
        if (
          block.kind === "paragraph" &&
          wordsOf(block).length < LONGEST &&
          this.readParentheses(block)
        )
          continue;
        const prose =
          block.kind === "code" ? paragraphOf(block.lines.join(". ").replace(/\s+/g, " ")) : block;
        const length = this.readLines(blocks, at, prose);
        at += Math.max(0, length - 1);
        if (length > 0) continue;
      }
      this.parts.push(block);
    }
    return this.parts.splice(0);
  }
}
