// The opponents whom a sentence names, how many they are, and whether it starts a fight.
import { slugOf } from "../draft/names.ts";
import {
  AMOUNT,
  amountOf,
  bracketed,
  DICE,
  formulaOf,
  type Found,
  HERO,
  HEROES,
  NUMBER,
  pattern,
} from "./amounts.ts";
import { NEGATION } from "./denials.ts";

export interface Mention extends Found {
  id: string;
  /** Null if the sentence does not say how many. */
  count: string | null;
  /** It is "the ghost", and so may have been counted before. */
  isDefinite: boolean;
  isPlural: boolean;
}

const VERBS =
  "attacks?|attacking|fights?|fighting|fought|combat|battle|ambush(?:es|ed)?|charges?|faces?|confronts?|initiative|sets? upon|falls? (?:up)?on|engages?|(?:must|to) defeat|opponents?:|enemies:|encounter:|leaps? (?:at|out|to)|rush(?:es)? (?:at|in|the)|attacked";
const FIGHT = pattern`\b(?:${VERBS})(?!\w)`;
const ARRIVAL =
  /\b(joins?|arrives?|appears?|enters?|emerges?|reinforce\w*|more|another|additional|add|rises?|comes?|drops?|climbs?|crawls?|bursts?|summons?|calls?)\b/i;
const NO_FIGHT = pattern`${NEGATION.source}|\b(unless|only|until|avoid\w*|without|would|rather than|instead of|refus\w+ to|declines? to|too \w+ to|(?:stops?|ceases?) (?:attacking|fighting)|(?:after|during) the (?:fight|combat|battle)|(?:is|are) (?:defeated|over|dead)|ends)\b`;
const BARE_START = pattern`\b(roll (?:for )?initiative|(?:combat|fight|battle) (?:begins|starts|breaks out|ensues)|(?:they|it|he|she|both|all \w+) (?:\w+ly |then |all )?attacks?|(?:must|have to) fight|start (?:the|a) (?:combat|fight))\b`;
const UNKNOWN_FOES = pattern`\b(?:(?:${NUMBER}|${DICE}) (?:\w+ ){1,2}attack|(?:fights?|attacked by) (?:${NUMBER}|${DICE}))\b`;

const ADJECTIVES = String.raw`(?:(?!(?:of|and|or|the|an?|to|with|by|from|in|on|at|for|heroes|feet|turns?|rounds?|times|stamina|gold|damage)\b|${NUMBER})[a-z-]+,? ){0,2}`;
const COUNTED = pattern`\[?(?<amount>${AMOUNT})\]?(?: ?[x×])? (?:of (?:the|these) )?${ADJECTIVES}$`;
const WORDED: [RegExp, string][] = [
  [pattern`\b(?:an? )?(?:pair|couple|brace) of ${ADJECTIVES}$|\bboth ${ADJECTIVES}$`, "2"],
  [pattern`\bhalf a dozen ${ADJECTIVES}$`, "6"],
  [pattern`\ba dozen ${ADJECTIVES}$`, "12"],
  [pattern`\ba trio of ${ADJECTIVES}$`, "3"],
];
const AS_MANY = pattern`\b(?<times>twice |half |${NUMBER} times )?as many ${ADJECTIVES}$`;
const AS_HEROES = pattern`^ as (?:there are )?${HEROES}(?<more>,? (?:plus|minus|\+) ${NUMBER})?`;
const PER_HERO = pattern`^ (?:per|for each|for every) ${HERO}\b(?<more>,? (?:plus|minus|\+) ${NUMBER})?`;
const AFTER = pattern`^(?: equal (?:in number )?to \[?(?<equal>${AMOUNT})\]?| ?[[(](?:[x×] ?)?(?<inside>${AMOUNT})[\])]| \(?[x×] ?(?<times>\d+)\b\)?)`;
const UNCLEAR_AFTER = pattern`^,? (?:per|for each|for every|plus|equal|as there)\b|^ \((?:one|two|\d|number)`;

function singularsOf(word: string): string[] {
  const endings: [RegExp, string][] = [[/ves$/, "f"], [/ves$/, "fe"], [/ies$/, "y"], [/es$/, ""], [/s$/, ""], [/men$/, "man"], [/ice$/, "ouse"], [/eese$/, "oose"]]; // prettier-ignore
  return endings.flatMap(([plural, singular]) =>
    plural.test(word) ? word.replace(plural, singular) : [],
  );
}

function countOf(
  before: string,
  after: string,
  isPlural: boolean,
): Found & { count: string | null } {
  const found = (
    count: string | null,
    left: RegExpExecArray | null,
    right?: RegExpExecArray | null,
  ): Found & { count: string | null } => ({
    count,
    from: left?.[0].length ?? 0,
    to: right?.[0].length ?? 0,
  });
  const [asMany, asHeroes] = [AS_MANY.exec(before), AS_HEROES.exec(after)];
  const more = (match: RegExpExecArray): string => match.groups?.more?.replace(",", "") ?? "";
  if (asMany && asHeroes)
    return found(
      amountOf(`${asMany.groups?.times ?? ""}heroes${more(asHeroes)}`),
      asMany,
      asHeroes,
    );
  const [counted, perHero, trailing] = [
    COUNTED.exec(before),
    PER_HERO.exec(after),
    AFTER.exec(after),
  ];
  const amount = counted?.groups?.amount;
  if (perHero && (amount ?? !isPlural)) {
    const formula = formulaOf(`${amount ?? 1} per hero`);
    return found(
      formula &&
        bracketed(formula + (formulaOf(`heroes${more(perHero)}`)?.slice("heroes".length) ?? "")),
      counted,
      perHero,
    );
  }
  if (trailing)
    return found(
      amountOf(Object.values(trailing.groups ?? {}).find(Boolean) ?? ""),
      null,
      trailing,
    );
  if (UNCLEAR_AFTER.test(after) || pattern`\b(each|every) ${HERO}\b`.test(before))
    return found(null, null);
  const worded = WORDED.find(([form]) => form.test(before));
  if (worded) return found(worded[1], null);
  // In "the heroes fight wolves", the heroes are not a number.
  const isNumber =
    amount && !(pattern`^(the )?${HEROES}$`.test(amount) && !counted[0].startsWith("["));
  if (
    isNumber &&
    !/\b(turn|round|area|room|page|scene) $/i.test(before.slice(0, counted.index)) &&
    !/ of (the|these) /.test(counted[0])
  )
    return found(amountOf(amount), counted);
  return found(
    isPlural || pattern`\b(each|every|any|per|\d+|${NUMBER}) ${ADJECTIVES}$`.test(before)
      ? null
      : "1",
    null,
  );
}

/** The names of a book's opponents, in the singular and the plural. */
export class Roster {
  private readonly byName = new Map<string, string>();
  /** By the last or the first word of the name, unless two opponents share it. */
  private readonly byWord = new Map<string, string | null>();

  /** A later opponent of the same name takes the name over. */
  add(name: string, id: string): void {
    const slug = slugOf(name.replace(/[,(].*/, "")).replace(/^(the|an?)-/, "");
    const words = slug.split("-");
    const head = (words.includes("of") ? words[words.indexOf("of") - 1] : words.at(-1)) ?? "";
    const isKnown = this.byName.has(slug);
    for (const form of [slug, ...singularsOf(slug)]) this.byName.set(form, id);
    for (const form of [head, ...singularsOf(head)])
      if (!isKnown || this.byWord.get(form))
        this.byWord.set(form, !isKnown && this.byWord.has(form) ? null : id);
  }

  mentionsIn(sentence: string): Mention[] {
    if (this.byName.size === 0) return [];
    const words = [...sentence.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}']*/gu)];
    const slugs = words.map(([word]) => word.toLowerCase().normalize().replaceAll("'", ""));
    const mentions: Mention[] = [];
    for (let at = 0; at < words.length; at++) {
      for (let length = Math.min(5, words.length - at); length > 0; length--) {
        const slug = slugs.slice(at, at + length).join("-");
        const find = (form: string): string | null | undefined =>
          this.byName.get(form) ?? (length === 1 ? this.byWord.get(form) : undefined);
        const id = find(slug) ?? singularsOf(slug).map(find).find(Boolean);
        const [first, last] = [words[at], words[at + length - 1]] as [
          RegExpExecArray,
          RegExpExecArray,
        ];
        if (!id || /'s?$/.test(last[0])) continue;
        const [start, end] = [first.index, last.index + last[0].length];
        const before = sentence.slice(Math.max(0, start - 80), start);
        const isPlural = singularsOf(slug).some(find) && !/ss$/.test(slug);
        const { count, from, to } = countOf(before, sentence.slice(end, end + 80), isPlural);
        const isDefinite =
          from + to === 0 &&
          !pattern`\b(an?|another|pair of|couple of|dozen|trio of) ${ADJECTIVES}$`.test(before);
        mentions.push({ id, count, isDefinite, isPlural, from: start - from, to: end + to });
        at += length - 1;
        break;
      }
    }
    return mentions;
  }
}

export function startsFight(sentence: string): boolean {
  return FIGHT.test(sentence) && !NO_FIGHT.test(sentence);
}

const WITH_ALLIES =
  /\b(?:(he|she|it) (?:\w+ly |then )?(?:attacks|fights|charges)|they (?:\w+ly |then |all )?attack)\b.*\b(?:with|alongside|beside|(?:aided|joined|flanked|helped|backed) by)\b/i;

/** In "He attacks with two bees", there is one more attacker than these words go on to name. */
export function unnamedAttackers(before: string): "one" | "several" | null {
  const match = WITH_ALLIES.exec(before);
  return match && (match[1] ? "one" : "several");
}

export function bringsMore(sentence: string): boolean {
  return ARRIVAL.test(sentence) && !NO_FIGHT.test(sentence);
}

/** It starts a fight and names no opponent with a stat block, as "Roll initiative" does. */
export function startsUnnamedFight(sentence: string): boolean {
  return (BARE_START.test(sentence) || UNKNOWN_FOES.test(sentence)) && !NO_FIGHT.test(sentence);
}

/** Beside a stat block, less is enough: "Fight!", or "He picks up a shovel and attacks." */
export function hintsAtFight(sentence: string): boolean {
  return (
    /(^|\band |\bto )(fight|attacks?)( it| him| her| them)?[.!]$/i.test(sentence) &&
    (!NO_FIGHT.test(sentence) || /\bbut to\b/i.test(sentence))
  );
}

export const AFTERMATH = pattern`^(?:after(?:wards?| the (?:fight|combat|battle))|(?:once|when|after|if|with) (?:\w+ ){1,5}(?:defeated|dead|slain|beaten|destroyed|falls?|is over|is won|wins?|have won)\b|(?:if|once|when) (?:you|they|the ${HEROES}) (?:defeat|beat|kill|slay)\b)`;
