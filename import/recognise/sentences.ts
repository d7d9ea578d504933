// One paragraph, sentence by sentence, as text and statements.
import type { Paragraph } from "../book/blocks.ts";
import { cut, hasWords, isAll, plain, sentenceStarts, type Text, trim } from "../book/text.ts";
import { fitsTitle } from "../draft/names.ts";
import { type Node, quoted, type Statement, statement, todo } from "../draft/nodes.ts";
import { type Found, HERO, HEROES, pattern, without } from "../wording/amounts.ts";
import { type Challenge, challengeIn } from "../wording/challenges.ts";
import { endsAdventure, outcomeOf } from "../wording/endings.ts";
import { type Gain, gainsIn } from "../wording/gains.ts";
import { wantedFor } from "../wording/unread.ts";
import { addressesPlayers } from "./aloud.ts";
import type { Combats } from "./combats.ts";
import { type Exit, exitNodes } from "./exits.ts";
import { type BookContext, type OpenChallenge, type Place, placeIn } from "./place.ts";
import { type Link, onlyRefers, optionWords } from "./places.ts";

/** No rule is as long as this, and the patterns' time grows faster than a sentence does. */
const LONGEST = 600;

/** A sentence with only these words around its rule says nothing that the statement does not. */
const RULE_WORDS = new RegExp(
  pattern`\b(${HERO}|${HEROES}|each|every(one)?|anyone|whoever|all|an?|the|one|of|them|they|you|he|she|party|must|now|then|and|also|or|on|pass(es)?|makes?|faces?|attempts?|succeeds?|who|fails?|rolls?|takes?|has|have|needs?|to|joint|group|together|challenge|check|random|test|your)\b`,
  "gi",
);
const ON_FAILURE = /^ ?(?:to [^,.;]{1,80}?)?,? or (?:else )?(?=\w)/i;
const FAILED_SAVE = /^, (?=taking|losing)(.{1,80}?) on a fail(?:ed \w+(?: throw)?|ure)/i;
const HAS_CONDITION =
  /\b(if|should|unless|otherwise|or|may|can|wish|want|prefer|rather)\b|^\W*to /i;
const PARTY_DOWN = pattern`\b(all|every(one)?|whole party)\b.{0,40}\b(unconscious|falls?|defeated|down|die)\b`;

export interface Reading {
  /** For the exits in it: the condition that its label gave. */
  condition?: string;
  isAloud?: boolean;
}

export class SentenceReader {
  readonly challenges: OpenChallenge[] = [];
  private readonly book: BookContext;
  private readonly combats: Combats;
  private readonly act: number;
  /** Every block that may have exits or an ending waiting. */
  readonly places: Place[] = [];

  constructor(book: BookContext, combats: Combats, act: number) {
    this.book = book;
    this.combats = combats;
    this.act = act;
  }

  inner(outer: Place, under: Statement, changes: Partial<Place> = {}): Place {
    const place = placeIn(outer, under.body, changes);
    this.places.push(place);
    return place;
  }

  result(challenge: OpenChallenge, line: string): Place {
    const { statement: under, place, results, who } = challenge;
    let result = results.get(line);
    if (!result) {
      const part = statement("part", line);
      under.body.push(part);
      const changes =
        who === "joint" ? {} : { hasHero: true, isForEach: place.isForEach || who === "each" };
      results.set(line, (result = this.inner(place, part, { ...changes, resultOf: challenge })));
    }
    return result;
  }

  /** A statement is about to be added, so the players first get the ways out that were offered. */
  offerExits(place: Place): void {
    if (this.book.aloud === "all" || !place.exits.some(({ kind }) => kind === "offered")) return;
    place.nodes.push(
      ...exitNodes(
        place.exits.filter(({ kind }) => kind === "offered"),
        true,
      ),
    );
    place.exits = place.exits.filter(({ kind }) => kind !== "offered");
  }

  addText(place: Place, paragraph: Paragraph, isAloud: boolean): void {
    const last = place.nodes.at(-1);
    const isItalic = isAloud && isAll(paragraph.text, (run) => run.italic);
    const text = trim(paragraph.text).map((run) =>
      isItalic ? { ...run, italic: undefined } : run,
    );
    if (text.length === 0) return;
    if (
      paragraph.continues &&
      last?.kind === "text" &&
      last.isAloud === isAloud &&
      last.prose.kind === "paragraph"
    )
      for (const run of [{ text: " " }, ...text]) last.prose.text.push(run);
    else place.nodes.push({ kind: "text", isAloud, prose: { ...paragraph, text } });
  }

  private addGains(place: Place, gains: Gain[]): void {
    for (const { line, doubt } of gains)
      place.nodes.push(...(doubt ? [todo(doubt)] : []), statement("gain", line));
  }

  private castOf(place: Place): Parameters<typeof gainsIn>[1] {
    return {
      ...place,
      opponent: place.isInCombat ? (words) => this.combats.subject(words) : undefined,
    };
  }

  /** What follows a challenge in its own sentence, as in "or take 2d6 damage". */
  private lossesOnFailure(words: string, { to, who }: Challenge): Gain[] {
    const rest = words.slice(to);
    const [alternative, save] = [ON_FAILURE.exec(rest), FAILED_SAVE.exec(rest)];
    const start = alternative?.[0].length ?? ", ".length;
    const clause = alternative ? rest.slice(start) : save?.[1];
    const subject = who === "joint" ? "each hero " : "the hero ";
    const cast = { hasHero: who !== "joint", isForEach: false };
    const [own, implied] = [gainsIn(clause ?? "", cast), gainsIn(subject + (clause ?? ""), cast)];
    const shift = to + start - (own.length > 0 ? 0 : subject.length);
    return (own.length > 0 ? own : implied).map((gain) => ({
      ...gain,
      from: gain.from + shift,
      to: gain.to + shift,
    }));
  }

  private addChallenge(outer: Place, found: Challenge, losses: Gain[], isAsked: boolean): void {
    let place = outer;
    if (found.isOptional && !isAsked && !outer.isInCombat && !outer.resultOf) {
      const yes = statement("part", 'option "Yes"');
      outer.nodes.push(
        statement("choice", 'narrator choice "Does anyone try?"', [
          yes,
          statement("part", 'option "No"'),
        ]),
      );
      place = this.inner(outer, yes);
    }
    const challenge = statement("challenge", found.line);
    place.nodes.push(...(found.doubt ? [todo(found.doubt)] : []), challenge);
    for (const skill of found.skills) this.book.skills.add(skill);
    const open: OpenChallenge = {
      statement: challenge,
      place,
      results: new Map(),
      headed: new Set(),
      who: found.who ?? "one",
    };
    this.challenges.push(open);
    if (losses.length > 0) this.addGains(this.result(open, "failure"), losses);
  }

  /** Notes the sentence's ways out, and says whether it is nothing else. */
  private readExits(
    sentence: Text,
    links: Link[],
    place: Place,
    { condition }: Reading,
    isItem: boolean,
  ): boolean {
    const words = plain(sentence);
    const isTwine = this.book.aloud === "all";
    const exits = links.filter((link) => link.scene && (isTwine || !onlyRefers(words, link)));
    if (exits.length === 0) return false;
    const isBare = !hasWords(without(words, exits).replace(/\b(or|and)\b/gi, ""));
    const isOrder = !isTwine && (exits.every(({ isCued }) => isCued) || isItem);
    const isOffer =
      !!condition || exits.length > 1 || isItem || HAS_CONDITION.test(without(words, exits));
    const isOnlyExit =
      (isBare ||
        (isOrder && (isOffer || !hasWords(optionWords(words.slice(0, exits[0]?.from), ""))))) &&
      !sentence.some((run) => run.url ?? run.braces) &&
      fitsTitle(words);
    for (const [index, link] of exits.entries()) {
      const { from, to, scene, isCued, sets } = link;
      const around = optionWords(
        words.slice(exits[index - 1]?.to ?? 0, from),
        words.slice(to, exits[index + 1]?.from),
      );
      const own = words.slice(from, to);
      const isLabel = isTwine || isBare || !isCued;
      const label =
        (index === 0 && condition) ||
        (isLabel ? (isItem && !isTwine ? optionWords(words, "") : own) : around) ||
        own;
      let kind: Exit["kind"] = isOffer && !/^otherwise/i.test(label) ? "offered" : "told";
      if (!isOrder && !isBare && !isOffer && !isTwine) kind = "mentioned";
      if (isTwine) kind = "offered";
      const isSaid = index > 0 || !isOnlyExit;
      const source = isSaid ? "" : [condition && `${condition},`, words].filter(Boolean).join(" ");
      place.exits.push({ scene: scene as string, label, source, kind, sets });
    }
    return isOnlyExit;
  }

  private readSentence(
    paragraph: Paragraph,
    place: Place,
    reading: Reading,
    isAloud: boolean,
  ): void {
    const { text } = paragraph;
    const words = plain(text).trimEnd();
    const isShort = words.length <= LONGEST;
    const challenge = isShort ? challengeIn(words, this.book.dice, place.hasHero) : null;
    const losses = challenge ? this.lossesOnFailure(words, challenge) : [];
    const links =
      isShort || this.book.aloud === "all" ? this.book.places.linksIn(text, this.act) : [];
    const gains = isShort && !challenge ? gainsIn(words, this.castOf(place)) : [];
    const isDescription = isAloud && this.book.aloud === "marked";
    const fight =
      isShort && !challenge && gains.length === 0
        ? this.combats.read(words, place, isDescription)
        : null;
    const found: Found[] = [
      ...(challenge ? [challenge] : []),
      ...losses,
      ...gains,
      ...(fight?.found ?? []),
    ];
    const rest = without(words, [...found, ...links]);
    const unread = wantedFor(rest);
    const wanted = isDescription && !/\d/.test(rest) ? undefined : unread;

    if (found.length > 0) this.offerExits(place);
    const isOnlyExit = this.readExits(text, links, place, reading, !!paragraph.item);
    const isOnlyRule =
      found.length > 0 &&
      !fight &&
      !isAloud &&
      !text.some((run) => run.url) &&
      !hasWords(rest.replace(RULE_WORDS, ""));
    const todos: Node[] = links
      .filter(({ scene }) => scene === undefined)
      .map(({ name }) =>
        todo(
          `The link to “${name.slice(0, 100)}” leads to no one scene. Write a \`go to\`, or remove this.`,
        ),
      );
    if (wanted) todos.push(todo(wanted));
    place.nodes.push(...todos);
    if (isOnlyRule && !isOnlyExit) place.nodes.push(...quoted(words));
    else if (!isOnlyExit || wanted) {
      const staysAloud = isAloud && !challenge && (!wanted || this.book.aloud !== "addressed");
      this.addText(place, paragraph, staysAloud);
    }
    if (challenge) this.addChallenge(place, challenge, losses, !!reading.condition);
    this.addGains(place, gains);
    fight?.write();
    if (isShort && endsAdventure(words) && !PARTY_DOWN.test(`${reading.condition} ${words}`)) {
      if (/\b(if|unless|when|until)\b/i.test(words))
        place.nodes.push(
          todo("This may end the game. Write `end victory` or `end defeat` where it does."),
        );
      else place.ending = { outcome: outcomeOf(words) ?? place.ending?.outcome ?? null };
    }
  }

  private isItalicSentence({ text, box }: Paragraph): boolean {
    const isItalic = isAll(text, (run) => run.italic && !run.bold);
    return isItalic && !box?.isAside && /[.!?…]\W{0,3}$/.test(plain(text).slice(-4));
  }

  isAloud({ text, isMarked, box }: Paragraph): boolean {
    if (this.book.aloud === "all" || isMarked) return true;
    return this.book.aloud === "addressed" && !box?.isAside && addressesPlayers(plain(text));
  }

  read(paragraph: Paragraph, place: Place, reading: Reading = {}): void {
    const isAloud = reading.isAloud ?? this.isAloud(paragraph);
    const sentences = cut(paragraph.text, sentenceStarts(plain(paragraph.text)));
    for (const [index, text] of sentences.entries()) {
      const part = index === 0 ? { ...paragraph, text } : { ...paragraph, text, continues: true };
      const isSpoken = isAloud || (reading.isAloud === undefined && this.isItalicSentence(part));
      this.readSentence(part, place, index === 0 ? reading : {}, isSpoken);
    }
  }
}
