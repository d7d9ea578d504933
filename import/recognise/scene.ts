// The parts of one scene, in order. A label decides which block its paragraph goes into.
import { type Branches, type Paragraph, wordsOf } from "../book/blocks.ts";
import { firstSentence, hasWords, plain, sentenceStarts, slice, trim } from "../book/text.ts";
import { slugOf, titled } from "../draft/names.ts";
import { jumpTo, type Node, note, quoted, statement, statementsOf, todo } from "../draft/nodes.ts";
import { actionHeading } from "../wording/actions.ts";
import { DICE, everywhere, HERO, pattern } from "../wording/amounts.ts";
import { namesRoll } from "../wording/challenges.ts";
import { AFTERMATH } from "../wording/fights.ts";
import { type Label, labelOf } from "../wording/labels.ts";
import { wantedFor } from "../wording/unread.ts";
import { splitAtLabels } from "./aloud.ts";
import { Combats } from "./combats.ts";
import { looksLikeDieTable } from "./die-tables.ts";
import { extentOf } from "./extent.ts";
import type { Page } from "./outline.ts";
import type { DieTable, Part } from "./parts.ts";
import { type BookContext, type OpenChallenge, type Place, placeIn } from "./place.ts";
import { SentenceReader } from "./sentences.ts";
import { NUMBER_ALONE, shortTitle } from "./titles.ts";

/** Blocks nest no deeper than this; what is deeper is read as plain paragraphs. */
const DEEPEST = 8;
const SAME_HERO = pattern`^(he|she|they|(the|that|this) ${HERO})\b`;

const restOf = (paragraph: Paragraph, { length }: Label): Paragraph => ({
  kind: "paragraph",
  text: trim(slice(paragraph.text, length)),
  isMarked: paragraph.isMarked,
  box: paragraph.box,
});

/** With a capital, as it now starts a passage. */
function capitalised(paragraph: Paragraph): Paragraph {
  const text = paragraph.text.map((run, index) =>
    index === 0
      ? { ...run, text: run.text.replace(/^[a-z]/, (first) => first.toUpperCase()) }
      : run,
  );
  return { ...paragraph, text };
}

export class SceneReader {
  readonly root = placeIn({}, [], { isLast: true });
  private readonly book: BookContext;
  private readonly act: number;
  private readonly combats: Combats;
  private readonly sentences: SentenceReader;
  /** Under a heading such as "Special actions", what each numbered paragraph is. */
  private listOf: "action" | "narrator action" | undefined;
  private depth = 0;

  constructor(book: BookContext, { title, blocks }: Page, act: number) {
    this.book = book;
    this.act = act;
    const local = blocks.flatMap((part) => (part.kind === "stat block" ? part.opponent : []));
    for (const { name, id } of local) book.roster.add(name, id);
    this.combats = new Combats(
      book,
      NUMBER_ALONE.test(title) ? "Combat" : shortTitle(title) || "Combat",
      local,
    );
    this.sentences = new SentenceReader(book, this.combats, act);
  }

  /** Reads the scene, and gives the blocks inside it that may have exits or endings waiting. */
  read(parts: Part[]): Place[] {
    this.readParts(parts, this.root, true);
    this.combats.finish(this.root);
    return this.sentences.places;
  }

  private labelOf(part: Part): Label | undefined {
    if (part.kind !== "paragraph" || this.depth > DEEPEST) return undefined;
    const words = plain(part.text);
    const label = labelOf(words);
    if (
      label?.kind === "outcome" &&
      label.isClause &&
      namesRoll(words.slice(0, 300).split(". ")[0] ?? "", this.book.dice)
    )
      return undefined;
    const isSpoken = part.isMarked || this.book.aloud === "all";
    if (isSpoken && (label?.kind === "condition" || label?.kind === "otherwise")) return undefined;
    const isListed = part.item ? part.item.depth === 0 : !!part.text[0]?.bold && !part.continues;
    if (this.listOf && this.depth === 1 && isListed && (!label || label.kind === "condition"))
      return { kind: this.listOf, length: 0 };
    return label;
  }

  private readParts(all: Part[], place: Place, needsSplitting = false): void {
    const parts = needsSplitting
      ? all.flatMap((part): Part[] => (part.kind === "paragraph" ? splitAtLabels(part) : [part]))
      : all;
    this.depth++;
    for (let at = 0; at < parts.length;) {
      const part = parts[at] as Part;
      const label = this.labelOf(part);
      if (part.kind !== "paragraph" || !label) {
        if (part.kind === "branches") this.readBranches(part, place, at === parts.length - 1);
        else this.readPart(part, place);
        at++;
        continue;
      }
      const end = extentOf(parts, at, label, (other) => this.labelOf(other), this.book.dice);
      this.readLabelled(part, label, parts.slice(at + 1, end), place);
      at = end;
    }
    this.depth--;
  }

  private readLabelled(first: Paragraph, label: Label, more: Part[], place: Place): void {
    const source = plain(first.text).slice(0, label.length).trim();
    const rest = restOf(first, label);
    if (label.kind === "outcome") this.readOutcome(first, label, more, place);
    else if (label.kind === "condition" || label.kind === "otherwise")
      this.readCondition(first, label, more, place);
    else if (label.kind === "action" || label.kind === "narrator action")
      this.readAction(first, label, more, place);
    else if (label.kind === "event" && this.combats.isPossible && !place.isInCombat) {
      const event = statement("event", label.line);
      const combat = this.combats.enter(place);
      combat.nodes.push(...quoted(source), event);
      this.readParts([capitalised(rest), ...more], this.sentences.inner(combat, event));
    } else if (label.kind === "cue") {
      place.nodes.push(...quoted(source));
      this.sentences.read(rest, place, { isAloud: true });
    } else if (
      label.kind === "actions" ||
      label.kind === "narrator actions" ||
      label.kind === "events"
    ) {
      this.listOf =
        label.kind === "events"
          ? undefined
          : label.kind === "actions"
            ? "action"
            : "narrator action";
      place.nodes.push(...quoted(source));
    } else {
      this.sentences.read(first, place, label.kind === "aside" ? { isAloud: false } : {});
      this.readParts(more, place);
    }
  }

  /** The latest challenge, unless that only stands in a result of one that still lacks this result. */
  private challengeFor(result: string): OpenChallenge | undefined {
    const latest = this.sentences.challenges.at(-1);
    const outer = latest?.place.resultOf;
    const isOuters =
      outer &&
      !outer.results.has(result) &&
      (latest.results.has(result) || (latest.results.size === 0 && result === "failure"));
    return isOuters ? outer : latest;
  }

  private readOutcome(
    first: Paragraph,
    label: Label & { kind: "outcome" },
    more: Part[],
    place: Place,
  ): void {
    const words = plain(first.text);
    const challenge = label.result === null ? undefined : this.challengeFor(label.result);
    const isHeaded =
      !label.isClause && !/^(if|should|when|but|on)\b.*[^:] ?$/i.test(words.slice(0, label.length));
    // A second "Success:" belongs to a challenge that was not understood.
    const isTaken = isHeaded && challenge?.headed.has(label.result ?? "");
    const between = challenge?.place.nodes.slice(-30) ?? [];
    const isStale = between
      .slice(between.indexOf(challenge?.statement as Node) + 1)
      .some((node) => node.kind === "todo" && node.wanted.includes("like a challenge"));
    if (!challenge || !label.result || isTaken || isStale) {
      if (isHeaded)
        place.nodes.push(todo("This result has no challenge that takes it. Move it under one."));
      if (label.isClause) return [first, ...more].forEach((part) => this.readPart(part, place));
      return this.readCondition(first, { kind: "condition", length: label.length }, more, place);
    }
    const result = this.sentences.result(challenge, label.result);
    if (isHeaded) challenge.headed.add(label.result);
    if (label.isClause) {
      // Of the later sentences, only those about the same hero depend on the result.
      const end = sentenceStarts(words).find(
        (start) => !SAME_HERO.test(words.slice(start, start + 20)),
      );
      this.sentences.read({ ...first, item: undefined, text: slice(first.text, 0, end) }, result);
      if (end)
        this.sentences.read(
          { ...first, item: undefined, text: slice(first.text, end) },
          challenge.place,
        );
      return this.readParts(more, end ? challenge.place : result);
    }
    const source = words.slice(0, label.length);
    if (slugOf(source) !== slugOf(label.result)) result.nodes.push(...quoted(source));
    const rest = restOf(first, label);
    const later = plain(rest.text).slice(firstSentence(plain(rest.text)).length, 600);
    if (!isHeaded && namesRoll(later, this.book.dice))
      result.nodes.push(
        todo("The next challenge now follows only this result. If it always follows, move it out."),
      );
    this.readParts([capitalised(rest), ...more], result);
  }

  /** "If they knock, …" is a question for the narrator when a statement depends on it. */
  private readCondition(first: Paragraph, label: Label, more: Part[], place: Place): void {
    const words = plain(first.text);
    const condition = words
      .slice(0, label.length)
      .replace(/[\s,:.—–-]+$/, "")
      .replace(/^(but|however,) /i, "")
      .replace(/^[a-z]/, (letter) => letter.toUpperCase());
    const last = place.nodes.at(-1);
    const latest = this.sentences.challenges.at(-1);
    if (
      label.kind === "otherwise" &&
      latest &&
      last === latest.statement &&
      latest.results.size === 1
    ) {
      const result = latest.results.has("success") ? "failure" : "success";
      return this.readOutcome(
        first,
        { kind: "outcome", result, length: label.length },
        more,
        place,
      );
    }
    const isAfterWin =
      this.combats.isPossible &&
      AFTERMATH.test(words) &&
      !/\b(you|heroes|party|characters) (are|is) (defeated|dead|beaten)/i.test(words);
    if (isAfterWin) this.combats.close();
    const yes = statement("part", 'option "Yes"');
    const inner = this.sentences.inner(place, yes);
    const isAloud = this.sentences.isAloud(first) || undefined;
    this.sentences.read({ ...restOf(first, label), isMarked: false }, inner, {
      condition: isAfterWin ? undefined : condition,
      isAloud,
    });
    this.readParts(more, inner);

    const hasRule = statementsOf(inner.nodes).length > 0 || !!inner.ending;
    const [start] = inner.nodes.filter((node) => node.kind !== "todo");
    const lead = trim(slice(first.text, 0, label.length));
    const wanted = wantedFor(condition);
    if (wanted && !inner.nodes.some((node) => node.kind === "todo"))
      inner.nodes.unshift(todo(wanted));
    if (
      start?.kind === "text" &&
      start.prose.kind === "paragraph" &&
      words.slice(label.length).trim().startsWith(plain(start.prose.text).slice(0, 20))
    )
      start.prose = { ...first, text: [...lead, { text: " " }, ...start.prose.text] };
    else if (start?.kind === "comment" && !lead.some((run) => run.url))
      start.words = `“${plain(lead)} ${start.words.slice(1)}`;
    else if (start || !inner.exits[0]?.source || isAfterWin)
      inner.nodes.unshift(
        ...(lead.some((run) => run.url) || (!hasRule && inner.exits.length === 0)
          ? [note({ kind: "paragraph", text: lead })]
          : quoted(plain(lead))),
      );

    const otherwise =
      last?.kind === "statement" &&
      last.line.startsWith("narrator choice") &&
      label.kind === "otherwise"
        ? statementsOf(last.body)[1]
        : undefined;
    if (otherwise?.body.length === 0) otherwise.body = inner.nodes;
    else if (hasRule && !isAfterWin && !(label.kind === "otherwise" && place.exits.length > 0)) {
      for (const exit of inner.exits)
        exit.kind = exit.kind === "offered" && inner.exits.length === 1 ? "told" : exit.kind;
      this.sentences.offerExits(place);
      place.nodes.push(
        statement("choice", `narrator choice ${titled(`${condition}…`)}`, [
          yes,
          statement("part", 'option "No"'),
        ]),
      );
    } else this.adopt(inner, place, isAfterWin ? undefined : condition, hasRule);
  }

  /** Moves what was read into a block of its own into the block around it. */
  private adopt(inner: Place, place: Place, condition: string | undefined, hasRule: boolean): void {
    if (hasRule) this.sentences.offerExits(place);
    for (const node of inner.nodes.splice(0)) {
      if (node.kind === "text" && node.prose.kind === "paragraph")
        this.sentences.addText(place, node.prose, node.isAloud);
      else place.nodes.push(node);
    }
    for (const exit of inner.exits.splice(0)) {
      const isOpen =
        condition && !hasRule && exit.kind !== "offered" && !/^otherwise|^if not/i.test(condition);
      place.exits.push(isOpen ? { ...exit, kind: "offered", label: condition } : exit);
    }
    place.ending ??= inner.ending;
    Object.assign(inner, { nodes: place.nodes, ending: undefined });
    this.combats.moved(place);
  }

  private readAction(first: Paragraph, label: Label, more: Part[], place: Place): void {
    const isNarrators = label.kind === "narrator action";
    const own = restOf(first, label);
    const [next] = more;
    const borrows = !hasWords(plain(own.text)) && next?.kind === "paragraph";
    const headed = borrows ? next : own;
    const { title, clauses, source, rest } = actionHeading(headed.text, isNarrators);
    if (!isNarrators && (!this.combats.isPossible || place.isInCombat)) {
      place.nodes.push(
        todo("This special action has no combat. Write it as an `action` under one."),
      );
      for (const part of [first, ...more]) this.keep(part, place);
      return;
    }
    const labelWords = [first.item?.marker, plain(first.text).slice(0, label.length)]
      .filter(Boolean)
      .join(" ");
    const name = title || labelWords.replace(/\W+$/, "") || "Action";
    const line = `${label.kind} ${this.book.idFor(name, "action")} ${titled(name)} ${clauses.join(", ")}`;
    const action = statement("action", line.trimEnd());
    const outer = isNarrators && !this.combats.isOpen ? place : this.combats.enter(place);
    const wanted = wantedFor(title);
    outer.nodes.push(
      ...quoted(`${labelWords} ${source}`),
      ...(wanted ? [todo(wanted)] : []),
      action,
    );
    const linked = headed.text.filter((run) => run.url && !rest.includes(run));
    const body: Paragraph = {
      kind: "paragraph",
      text: [...rest],
      isMarked: headed.isMarked && !headed.box,
    };
    const inner = this.sentences.inner(outer, action, {
      hasHero: !isNarrators,
      resultOf: undefined,
    });
    if (linked.length > 0) inner.nodes.push(note({ kind: "paragraph", text: linked }));
    this.readParts([body, ...more.slice(borrows ? 1 : 0)], inner);
    this.sentences.challenges.length = 0;
  }

  /** As a note, with no rule read in it. */
  private keep(part: Part, place: Place): void {
    if (part.kind === "paragraph") this.sentences.addText(place, part, !!part.isMarked);
    else this.readPart(part, place);
  }

  private readDieTable({ dice, introduction, header, rows }: DieTable, outer: Place): void {
    const words = introduction ? plain(introduction.text) : "";
    const rest = words.replace(everywhere(pattern`\b${DICE}\b|\b(die|dice)\b`), "");
    this.sentences.offerExits(outer);
    if (
      /\b(every|each (?!hero|char|play)|whenever|if|twice|times|per|until)\b/i.test(rest) ||
      wantedFor(rest)
    )
      outer.nodes.push(
        todo("This table is now rolled on once, here. Check when and how often it should be."),
      );
    if (introduction) this.sentences.addText(outer, introduction, false);
    const roll = statement("roll", `roll ${dice}`);
    const isForEach = !outer.hasHero && pattern`\b(each|every) ${HERO}\b`.test(words);
    outer.nodes.push(
      ...quoted(header),
      isForEach ? statement("other", "for each hero", [roll]) : roll,
    );
    for (const { range, source, paragraphs } of rows) {
      const row = statement("part", range);
      const isSame = source.replace(/[–—]/, "-").replace(/\W+$/, "") === range;
      roll.body.push(...(isSame ? [] : quoted(source)), row);
      this.readParts(
        paragraphs,
        this.sentences.inner(outer, row, isForEach ? { hasHero: true, isForEach } : {}),
        true,
      );
    }
  }

  /** Links under an `if` join the passage's one choice, unless they are all that it has. */
  private readBranches(part: Branches, place: Place, isLastPart: boolean): void {
    const isLast = isLastPart && place.isLast && place.exits.length === 0;
    let isEmpty = true;
    const earlier: string[] = [];
    const grouped = (condition: string): string =>
      / (and|or) /.test(condition) ? `(${condition})` : condition;
    const negated = (condition: string): string =>
      /^not [\w-]+$/.test(condition) ? condition.slice(4) : `not ${grouped(condition)}`;
    const nodes: Node[] = [];
    for (const [index, { source, condition, blocks }] of part.branches.entries()) {
      const line = condition ? `${index > 0 ? "else " : ""}if ${condition}` : "else";
      const branch = statement("if", line);
      const inner = this.sentences.inner(place, branch, { isLast });
      this.readParts(blocks, inner, true);
      const shown = [
        ...earlier.slice(-20).map(negated),
        ...(condition ? [/ or /.test(condition) ? `(${condition})` : condition] : []),
      ];
      for (const exit of isLast ? [] : inner.exits.splice(0))
        place.exits.push({
          ...exit,
          condition: [...shown, ...(exit.condition ? [exit.condition] : [])].join(" and "),
        });
      earlier.push(condition ?? "");
      isEmpty &&=
        !inner.ending &&
        inner.exits.length === 0 &&
        branch.body.every(({ kind }) => kind === "comment");
      branch.body.unshift(...quoted(source));
      nodes.push(branch);
    }
    // Branches that held only links have become the conditions of options.
    for (const node of isEmpty ? statementsOf(nodes).flatMap(({ body }) => body) : nodes)
      place.nodes.push(node);
  }

  private readMacro({ source, lines, goTo, wanted }: Part & { kind: "macro" }, place: Place): void {
    const scene = goTo === undefined ? undefined : this.book.places.at(goTo, this.act);
    if (wanted) place.nodes.push(todo(wanted));
    if (goTo !== undefined && !scene)
      place.nodes.push(todo(`There is no passage “${goTo}” to go to.`));
    const changed = lines.map(
      (line) =>
        /(?:to|from) ([^\d\s]\S*)$/.exec(line.startsWith("set") ? "" : line)?.[1] ??
        line.split(" ")[1],
    );
    const tested = new Set(
      this.root.exits.slice(-50).flatMap(({ condition }) => condition?.split(/[\s[\]()]+/) ?? []),
    );
    if (changed.some((name) => name && tested.has(name)))
      place.nodes.push(
        todo(
          "An option below tests this. Twine tested it before this change, and the option does so after.",
        ),
      );
    place.nodes.push(
      ...quoted(source),
      ...lines.map((line) => statement("other", line)),
      ...(scene ? [jumpTo(scene)] : []),
    );
  }

  private readPart(part: Part, place: Place): void {
    if (part.kind === "paragraph") {
      if (this.depth === 1 && AFTERMATH.test(plain(part.text))) this.combats.close();
      if (
        this.depth === 1 &&
        !part.continues &&
        !part.isMarked &&
        !part.item &&
        this.combats.isOpen === false
      )
        this.listOf = undefined;
      this.sentences.read(part, place);
    } else if (part.kind === "stat block") {
      const { nodes } = this.combats.placeOfStats(place);
      nodes.push(...(part.wanted ? [todo(part.wanted)] : []), ...part.notes.map(note));
    } else if (part.kind === "die table") this.readDieTable(part, place);
    else if (part.kind === "branches") this.readBranches(part, place, false);
    else if (part.kind === "macro") this.readMacro(part, place);
    else if (part.kind === "heading" && namesRoll(plain(part.text).slice(0, 300), this.book.dice))
      this.sentences.read({ kind: "paragraph", text: part.text }, place, { isAloud: false });
    else {
      const words = wordsOf(part);
      if (part.kind === "heading" && this.depth === 1) this.listOf = undefined;
      if (part.kind === "heading" && /^after/i.test(words)) this.combats.close();
      const isForDice = part.kind === "table" && looksLikeDieTable(part);
      const hasLink =
        part.kind === "table" &&
        (part.rows.flat(2).some((run) => run.jump) || /\b(turn|go) to \d/i.test(words));
      let wanted = isForDice
        ? "This table's rows do not cover each result once. Write it as a `roll`."
        : wantedFor(words);
      if (hasLink) wanted ??= "This table has links. Write them as a `choice`.";
      const isAloud =
        this.book.aloud === "all" || (!!part.box && !part.box.isAside && part.kind !== "heading");
      place.nodes.push(...(wanted ? [todo(wanted)] : []), { kind: "text", isAloud, prose: part });
    }
  }
}
