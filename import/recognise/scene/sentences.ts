// One paragraph, sentence by sentence, as text and statements.
import { partition } from "es-toolkit";
import { type Paragraph, sourceOf } from "../../book/blocks.ts";
import {
  cut,
  hasWords,
  isAll,
  plain,
  sentenceStarts,
  STRUCK,
  type Text,
  withLinksWhole,
} from "../../book/text.ts";
import { quoted, statement, todo } from "../../draft/nodes.ts";
import { HERO, HEROES, pattern, without } from "../../wording/amounts.ts";
import { type Challenge, challengeIn, namesIdleRoll } from "../../wording/challenges.ts";
import { isForbidden } from "../../wording/denials.ts";
import { endingIn, outcomeOf } from "../../wording/endings.ts";
import { deniesGains, type Gain, gainsIn, lossesOnFailure } from "../../wording/gains.ts";
import { WANTS_CHALLENGE, WANTS_NOTHING, WANTS_STATS, wantedFor } from "../../wording/unread.ts";
import { addressesPlayers } from "../aloud.ts";
import { onlyRefers } from "../places.ts";
import { exitsIn } from "./exits.ts";
import { askNarrator, type BookContext, type OpenChallenge, type Place } from "./place.ts";
import type { Scene } from "./scene.ts";

/** No rule is as long as this, and the patterns' time grows faster than a sentence does. */
const LONGEST = 600;

/** A sentence with only these words around its rule says nothing that the statement does not. */
const RULE_WORDS = new RegExp(
  pattern`\b(${HERO}|${HEROES}|each|every(one)?|anyone|whoever|all|an?|the|one|of|them|they|you|he|she|party|must|now|then|and|also|or|on|pass(es)?|makes?|faces?|attempts?|succeeds?|who|fails?|rolls?|takes?|has|have|needs?|to|joint|group|together|challenge|check|random|test|your)\b`,
  "gi",
);

interface Reading {
  /** The condition that the paragraph's label gave. */
  condition?: string;
  isAloud?: boolean;
}

function addGains({ nodes }: Place, gains: Gain[]): void {
  for (const { line, doubt } of gains)
    nodes.push(...(doubt ? [todo(doubt)] : []), statement("gain", line));
}

function addChallenge(
  scene: Scene,
  outer: Place,
  found: Challenge,
  isAsked: boolean,
): OpenChallenge {
  let place = outer;
  if (found.isOptional && !isAsked && !outer.isInCombat) {
    const yes = statement("part", 'option "Yes"');
    outer.nodes.push(askNarrator('"Does anyone try?"', yes));
    place = scene.inner(outer, yes);
  }
  const challenge = statement("challenge", found.line);
  place.nodes.push(...(found.doubt ? [todo(found.doubt)] : []), challenge);
  for (const skill of found.skills) scene.book.skills.add(skill);
  const open: OpenChallenge = {
    statement: challenge,
    place,
    results: new Map(),
    headed: new Set(),
    who: found.who ?? "one",
  };
  scene.challenges.push(open);
  return open;
}

function readSentence(
  scene: Scene,
  sentence: Paragraph,
  place: Place,
  { condition, isAloud = false }: Reading,
): void {
  const { book, combats } = scene;
  const { text } = sentence;
  const whole = plain(text).trimEnd();
  const words = whole.length <= LONGEST && !whole.includes(STRUCK) ? whole : "";
  const challenge = challengeIn(words, book.dice, place.hasHero);
  const opponent = place.isInCombat ? (before: string) => combats.subject(before) : undefined;
  const gains = challenge
    ? lossesOnFailure(words, challenge)
    : gainsIn(words, { ...place, opponent });
  const isDescription = isAloud && book.marksAloud;
  const fight = challenge || gains.length > 0 ? null : combats.read(words, place, isDescription);
  const [forbidden, links] = partition(
    book.places.linksIn(text, scene.act),
    (link) => !book.isTwine && !onlyRefers(words, link) && isForbidden(words, link),
  );
  const found = [...(challenge ? [challenge] : []), ...gains, ...(fight?.found ?? [])];
  const unread = without(whole, [...found, ...links]);
  const rest = sentence.asksForTable ? unread.replace(/\d*d\d+|\bdie\b|\bdice\b/gi, "") : unread;
  const wanted = isDescription && !/\d/.test(rest) ? undefined : wantedFor(rest);

  if (found.length > 0 || fight) scene.offerExits(place);
  const { exits, isOnlyExit } = exitsIn(sentence, links, book.isTwine, condition);
  for (const exit of exits) {
    place.exits.push(exit);
    book.linked.add(exit.scene);
  }
  for (const { name } of links.filter((link) => link.scene === undefined))
    place.nodes.push(
      todo(
        `The link to “${name.slice(0, 100)}” leads to no one scene. Write a \`go to\`, or remove this.`,
      ),
    );
  const isIdle =
    !!wanted &&
    !challenge &&
    (wanted === WANTS_CHALLENGE ? namesIdleRoll(words, book.dice) : deniesGains(words));
  if (isIdle || forbidden.length > 0) place.nodes.push(todo(WANTS_NOTHING));
  if (wanted && !isIdle) place.nodes.push(todo(wanted));
  // The results that follow are those of the challenge that was not understood.
  if (wanted === WANTS_CHALLENGE && !challenge && /\d/.test(rest) && !place.resultOf)
    scene.challenges.length = 0;

  const isOnlyRule =
    found.length > 0 &&
    !fight &&
    !isAloud &&
    !text.some((run) => run.url) &&
    !hasWords(rest.replace(RULE_WORDS, ""));
  const hasTarget =
    !!challenge || (!book.marksAloud && (wanted === WANTS_CHALLENGE || wanted === WANTS_STATS));
  if (isOnlyRule && !isOnlyExit) place.nodes.push(...quoted(sourceOf(sentence)));
  else if (!isOnlyExit || wanted) scene.addText(place, sentence, isAloud && !hasTarget);

  const open = challenge && addChallenge(scene, place, challenge, !!condition);
  if (gains.length > 0) addGains(open ? scene.result(open, "failure") : place, gains);
  fight?.write();
  const ending = endingIn(words, condition);
  if (ending === "sure")
    place.ending = { outcome: outcomeOf(words) ?? place.ending?.outcome ?? null };
  else if (ending)
    place.nodes.push(
      todo("This may end the game. Write `end victory` or `end defeat` where it does."),
    );
}

export function isAloud(book: BookContext, { text, isMarked, box }: Paragraph): boolean {
  if (book.isTwine || isMarked) return true;
  return !book.marksAloud && !box?.isAside && addressesPlayers(plain(text));
}

const isItalic = (text: Text): boolean => isAll(text, (run) => run.italic);
/** Italics that only marked text for reading aloud have done their job. */
const upright = (text: Text): Text => text.map((run) => ({ ...run, italic: undefined }));

export function readParagraph(
  scene: Scene,
  paragraph: Paragraph,
  place: Place,
  reading: Reading = {},
): void {
  const aloud = reading.isAloud ?? isAloud(scene.book, paragraph);
  const whole =
    paragraph.isMarked && isItalic(paragraph.text) ? upright(paragraph.text) : paragraph.text;
  const mayMark = !aloud && reading.isAloud === undefined && !paragraph.box?.isAside;
  for (const [index, text] of cut(whole, sentenceStarts(withLinksWhole(whole))).entries()) {
    const isMarked =
      mayMark &&
      isAll(text, (run) => run.italic && !run.bold) &&
      /[.!?…]\W{0,3}$/.test(plain(text).slice(-4));
    const sentence = {
      ...paragraph,
      text: isMarked ? upright(text) : text,
      continues: paragraph.continues || index > 0,
      item: index === 0 ? paragraph.item : undefined,
    };
    readSentence(scene, sentence, place, {
      condition: index === 0 ? reading.condition : undefined,
      isAloud: aloud || isMarked,
    });
  }
}
