// The parts of one scene, in order. A label decides which block its paragraph goes into.
import { numberOfItem, type Prose, wordsOf } from "../../book/blocks.ts";
import { firstSentence, jumpsIn, plain, withLinksWhole } from "../../book/text.ts";
import { note, quoted, statement, todo } from "../../draft/nodes.ts";
import { namesRoll } from "../../wording/challenges.ts";
import { AFTERMATH } from "../../wording/fights.ts";
import { type Label, labelOf, listAnnounced } from "../../wording/labels.ts";
import { WANTS_STATS, wantedFor } from "../../wording/unread.ts";
import { looksLikeDieTable } from "../die-tables.ts";
import type { Page } from "../outline.ts";
import type { Part } from "../parts.ts";
import { refersToBestiary } from "../stat-fences.ts";
import { NUMBER_ALONE, shortTitle } from "../titles.ts";
import { readAction } from "./actions.ts";
import { Combats } from "./combats.ts";
import { readCondition } from "./conditions.ts";
import { extentOf } from "./extent.ts";
import { readBranches, readMacro } from "./macros.ts";
import { readOutcome, resultOtherwise } from "./outcomes.ts";
import type { BookContext, Place } from "./place.ts";
import { readDieTable } from "./rolls.ts";
import { type Labelled, restOf, Scene } from "./scene.ts";
import { readParagraph } from "./sentences.ts";
import { splitAtLabels } from "./split.ts";

/** Blocks nest no deeper than this; what is deeper is read as plain paragraphs. */
const DEEPEST = 8;

function wantedOf(prose: Prose): string | undefined {
  const words = wordsOf(prose);
  if (prose.kind === "code" && refersToBestiary(prose.lines)) return WANTS_STATS;
  if (prose.kind !== "table") return wantedFor(words);
  if (looksLikeDieTable(prose))
    return "This table's rows do not cover each result once. Write it as a `roll`.";
  const hasLink = prose.rows.flat(2).some((run) => run.jump) || /\b(turn|go) to \d/i.test(words);
  return hasLink ? "This table has links. Write them as a `choice`." : wantedFor(words);
}

class SceneReader extends Scene {
  /** Under a heading such as "Special actions", what each numbered paragraph is. */
  private listOf: "action" | "narrator action" | undefined;
  private depth = 0;

  private labelOf(part: Part): Label | undefined {
    if (part.kind !== "paragraph" || this.depth > DEEPEST) return undefined;
    const words = withLinksWhole(part.text);
    const label = labelOf(words);
    const isCondition = label?.kind === "condition" || label?.kind === "otherwise";
    const isListed = part.item ? part.item.depth === 0 : !!part.text[0]?.bold && !part.continues;
    if (this.listOf && this.depth === 1 && isListed && (!label || isCondition))
      return { kind: this.listOf, length: 0 };
    if (!label || (isCondition && (part.isMarked || this.book.isTwine))) return undefined;
    // A link must not be taken off with the label, as in Twine's `[[Success->The Top]]`.
    const isLinked = (jumpsIn(part.text)[0]?.from ?? Infinity) < label.length;
    if (label.kind !== "outcome") return isLinked && !isCondition ? undefined : label;
    if (label.isClause && namesRoll(firstSentence(words), this.book.dice)) return undefined;
    return isLinked ? { ...label, isClause: true } : label;
  }

  readParts(whole: Part[], place: Place): void {
    const parts = whole.flatMap((part): Part[] =>
      part.kind === "paragraph" ? splitAtLabels(part) : [part],
    );
    this.depth++;
    let before: Label | undefined;
    for (let at = 0; at < parts.length;) {
      const first = parts[at] as Part;
      let label = this.labelOf(first);
      const result =
        label?.kind === "otherwise" && before?.kind === "outcome" && resultOtherwise(this);
      if (label && result) label = { kind: "outcome", result, length: label.length };
      const end = label
        ? extentOf(parts, at, label, (other) => this.labelOf(other), this.book.dice)
        : at + 1;
      if (first.kind === "paragraph" && label)
        this.readLabelled(
          { first, length: label.length, more: parts.slice(at + 1, end) },
          label,
          place,
        );
      else this.readPart(first, place, end === parts.length);
      [at, before] = [end, label];
    }
    this.depth--;
  }

  private readLabelled(labelled: Labelled, label: Label, place: Place): void {
    const { first, more } = labelled;
    const source = quoted(numberOfItem(first) + plain(first.text).slice(0, label.length));
    if (label.kind === "outcome") readOutcome(this, labelled, label, place);
    else if (label.kind === "condition" || label.kind === "otherwise")
      readCondition(this, labelled, place);
    else if (label.kind === "action" || label.kind === "narrator action")
      readAction(this, labelled, label.kind, place);
    else if (label.kind === "event" && this.combats.isPossible && !place.isInCombat) {
      const event = statement("event", label.line);
      const combat = this.combats.enter(place);
      combat.nodes.push(...source, event);
      this.readParts([restOf(labelled), ...more], this.inner(combat, event));
    } else if (label.kind === "cue") {
      place.nodes.push(...source);
      readParagraph(this, restOf(labelled), place, { isAloud: true });
    } else if (label.kind === "list") {
      this.listOf = listAnnounced(plain(first.text));
      place.nodes.push(...source);
    } else {
      readParagraph(this, first, place, label.kind === "aside" ? { isAloud: false } : {});
      this.readParts(more, place);
    }
  }

  private readPart(part: Part, place: Place, isLast: boolean): void {
    if (part.kind === "die table") return readDieTable(this, part, place);
    if (part.kind === "branches") return readBranches(this, part, place, isLast);
    if (part.kind === "macro") return readMacro(this, part, place);
    if (part.kind === "stat block") {
      const { nodes } = this.combats.placeOfStats(place);
      nodes.push(...(part.wanted ? [todo(part.wanted)] : []), ...part.notes.map(note));
      return;
    }
    const words = wordsOf(part);
    if (this.depth === 1 && "text" in part) {
      const isOver = AFTERMATH.test(words);
      if (isOver) this.combats.close();
      const endsList = isOver || part.kind === "heading" || !this.combats.isOpen;
      this.listOf =
        listAnnounced(words) ??
        (endsList && !("continues" in part && part.continues) ? undefined : this.listOf);
    }
    if (part.kind === "paragraph") readParagraph(this, part, place);
    else if (part.kind === "heading" && namesRoll(words.slice(0, 300), this.book.dice))
      readParagraph(this, { kind: "paragraph", text: part.text }, place, { isAloud: false });
    else {
      const wanted = wantedOf(part);
      const isAloud =
        this.book.isTwine || (!!part.box && !part.box.isAside && part.kind !== "heading");
      place.nodes.push(...(wanted ? [todo(wanted)] : []), { kind: "text", isAloud, prose: part });
    }
  }
}

/** Its exits and its ending are left waiting, since they depend on the other scenes. */
export function readScene({ title, blocks }: Page, act: number, book: BookContext): Scene {
  const local = blocks.flatMap((part) => (part.kind === "stat block" ? part.opponent : []));
  for (const { name, id } of local) book.roster.add(name, id);
  const combats = new Combats(
    book,
    title && !NUMBER_ALONE.test(title) ? shortTitle(title) : "Combat",
    local,
  );
  const scene = new SceneReader(book, combats, act);
  scene.readParts(blocks, scene.root);
  combats.finish(scene.root);
  return scene;
}
