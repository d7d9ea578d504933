// The combats of one scene, which a book gives in pieces and in any order.
import { titled } from "../../draft/names.ts";
import { type Node, type Statement, statement, todo } from "../../draft/nodes.ts";
import type { Found } from "../../wording/amounts.ts";
import {
  bringsMore,
  hintsAtFight,
  type Mention,
  startsFight,
  startsUnnamedFight,
  unnamedAttackers,
} from "../../wording/fights.ts";
import type { Opponent } from "../parts.ts";
import { type BookContext, type Place, placeIn } from "./place.ts";

interface Combat {
  statement: Statement;
  /** The block in which it stands, and its own. */
  outer: Node[];
  place: Place;
  opponents: Set<string>;
  /** The book has gone on to what comes after it. */
  isOver: boolean;
}

/** Where a sentence speaks of a fight, and what writes that once the sentence is in the draft. */
interface Fight {
  found: Found[];
  write(): void;
}

/** An opponent, and how many: undefined if nothing says, and null if they are several. */
type Foe = [id: string, count: string | null | undefined];

/** So many paragraphs may stand between two parts of a combat. */
const NEAR = 50;

/** One mention of each opponent, and if possible one that counts them. */
function distinct(mentions: Mention[]): Mention[] {
  return [...Map.groupBy(mentions, ({ id }) => id).values()].flatMap(
    (same) => same.find(({ isDefinite }) => !isDefinite) ?? same.slice(0, 1),
  );
}

export class Combats {
  private readonly all: Combat[] = [];
  /** The count that the scene last gave for each opponent, or null if it has said only "wolves". */
  private readonly counted = new Map<string, string | null>();
  /** The opponents in the last sentence that named any. */
  private named: string[] = [];
  private readonly book: BookContext;
  private readonly title: string;
  /** The opponents whose stat blocks are in the scene. */
  private readonly local: Map<string, Opponent>;

  constructor(book: BookContext, title: string, local: Opponent[]) {
    this.book = book;
    this.title = title;
    this.local = new Map(local.map((opponent) => [opponent.id, opponent]));
  }

  private get open(): Combat | undefined {
    return this.all.at(-1)?.isOver ? undefined : this.all.at(-1);
  }

  get isOpen(): boolean {
    return !!this.open;
  }

  get hasBegun(): boolean {
    return this.all.length > 0;
  }

  get isPossible(): boolean {
    return this.hasBegun || this.local.size > 0 || this.named.length > 0;
  }

  /** The open combat may now stand in this block. */
  moved({ nodes }: Place): void {
    if (this.open && nodes.slice(-NEAR).includes(this.open.statement)) this.open.outer = nodes;
  }

  close(): void {
    if (this.open) this.open.isOver = true;
  }

  private start(place: Place): Combat {
    const line = `combat ${this.book.idFor(this.title, "combat")} ${titled(this.title)}`;
    const made = statement("combat", line);
    place.nodes.push(made);
    const inner = placeIn({}, made.body, { isInCombat: true });
    const combat = {
      statement: made,
      outer: place.nodes,
      place: inner,
      opponents: new Set<string>(),
      isOver: false,
    };
    this.all.push(combat);
    return combat;
  }

  /** The block for a part of a combat. Text since its start is moved in, to be read before it. */
  enter(place: Place): Place {
    const { outer, statement: made, place: inner, isOver } = this.all.at(-1) ?? this.start(place);
    const last = outer.slice(-NEAR).findLast((node) => node.kind === "statement");
    if (!isOver && last === made) made.body.push(...outer.splice(outer.lastIndexOf(made) + 1));
    return inner;
  }

  /** A stat block belongs to the open combat, and so does the text before it. */
  placeOfStats(place: Place): Place {
    return this.open && !place.isInCombat ? this.enter(place) : place;
  }

  private fight(combat: Combat, id: string, count: string | null | undefined): Node[] {
    this.book.fought.add(id);
    combat.opponents.add(id);
    if (count) return [statement("other", `fight ${count} ${id}`)];
    const name = this.local.get(id)?.name ?? "";
    if (count === null || !name || /s$/.test(name))
      return [todo(`The book does not plainly say how many. Write \`fight NUMBER ${id}\`.`)];
    const doubt = /^the /i.test(name)
      ? []
      : [todo("The book never speaks of more than one. Check that.")];
    return [...doubt, statement("other", `fight 1 ${id}`)];
  }

  /** Undefined if nothing in the scene says, and null if they are several. */
  private known(id: string): string | null | undefined {
    return this.counted.get(id) ?? this.book.counts.get(id) ?? this.counted.get(id);
  }

  private readArrival(sentence: string, mentions: Mention[], place: Place): Fight | null {
    const combat = this.all.at(-1);
    const isNew = ({ id, isDefinite }: Mention): boolean =>
      !isDefinite ||
      (!combat?.opponents.has(id) && !(this.local.has(id) && combat?.opponents.size === 0));
    const more = bringsMore(sentence) ? distinct(mentions.filter(isNew)) : [];
    if (!combat || more.length === 0) return null;
    return {
      found: more,
      write: () =>
        place.nodes.push(...more.flatMap(({ id, count }) => this.fight(combat, id, count))),
    };
  }

  /** Who "he" is in "He attacks with two bees". Empty if that is unclear, and null with no "he". */
  private leadersIn(sentence: string, mentions: Mention[], earlier: string[]): Foe[] | null {
    const number = unnamedAttackers(sentence.slice(0, mentions[0]?.to ?? 0));
    if (!number) return null;
    const others = [...this.local.keys()].filter((id) => !mentions.some((one) => one.id === id));
    const named = earlier.filter((id) => !mentions.some((one) => one.id === id));
    const [id, second] = named.length > 0 ? named : others;
    return id && !second ? [[id, number === "one" ? "1" : this.known(id)]] : [];
  }

  /** Each opponent with whom the sentence starts a fight. Null if it starts none. */
  private foesIn(sentence: string, mentions: Mention[]): Foe[] | null {
    if (mentions.length > 0) {
      if (!startsFight(sentence)) return null;
      return distinct(mentions).map(({ id, count, isDefinite, isPlural }) => {
        const known = isDefinite ? this.known(id) : undefined;
        return [id, known === undefined || (known === null && !isPlural) ? count : known];
      });
    }
    const starts = startsUnnamedFight(sentence) || (this.local.size > 0 && hintsAtFight(sentence));
    if (!starts || this.hasBegun) return null;
    const near = this.named.filter((id) => this.local.has(id));
    const ids = [near, [...this.local.keys()]].find((some) => some.length > 0) ?? this.named;
    return ids.map((id) => [id, this.known(id)]);
  }

  /** Notes whom a sentence names, and finds whether it starts a fight or brings more to one. */
  read(sentence: string, place: Place, isDescription: boolean): Fight | null {
    const mentions = this.book.roster.mentionsIn(sentence);
    for (const { id, count, isDefinite, isPlural } of mentions) {
      if (count && !isDefinite && !place.isInCombat) this.counted.set(id, count);
      else if (isPlural && !this.counted.has(id)) this.counted.set(id, null);
    }
    const earlier = this.named;
    if (mentions.length > 0) this.named = [...new Set(mentions.map(({ id }) => id))];
    if (isDescription) return null;
    if (place.isInCombat) return this.readArrival(sentence, mentions, place);
    const foes = this.foesIn(sentence, mentions);
    if (foes?.length === 0) {
      const wanted =
        "A fight starts here, with no stat block. Declare an `opponent`, and write a `combat`.";
      return { found: [], write: () => place.nodes.push(todo(wanted)) };
    }
    const leaders = foes && this.leadersIn(sentence, mentions, earlier);
    foes?.unshift(...(leaders ?? []));
    const last = this.all.at(-1);
    const isCounted = (id: string): boolean =>
      mentions.some((one) => one.id === id && !one.isDefinite);
    const fresh =
      foes?.filter(([id]) => !last?.opponents.has(id) || (last.isOver && isCounted(id))) ?? [];
    if (fresh.length === 0) return null;
    const write = (): void => {
      const combat = this.open ?? this.start(place);
      const { nodes } = this.enter(place);
      if (leaders?.length === 0)
        nodes.push(
          todo("Someone attacks together with these. If it is an opponent, add a `fight`."),
        );
      for (const [id, count] of fresh) nodes.push(...this.fight(combat, id, count));
    };
    return { found: mentions, write };
  }

  /** The `who` for the opponent that these words end with, if it is in the fight. */
  subject(words: string): string | undefined {
    const last = this.book.roster.mentionsIn(words).at(-1);
    if (
      !last ||
      !this.all.at(-1)?.opponents.has(last.id) ||
      !/^ (\w+ and )?$/.test(words.slice(last.to))
    )
      return undefined;
    const before = words.slice(0, last.from) + (/^one /i.exec(words.slice(last.from))?.[0] ?? "");
    const [, article] =
      /(?:^|[,;:] |\band )(each|every|all|all the|the|one|an?) ?$/i.exec(before) ?? [];
    return (
      article &&
      `${/^(each|every|all)/i.test(article) || last.isPlural ? "each" : "one"} ${last.id}`
    );
  }

  /** Brings in the scene's opponents that no sentence did, where there is a combat for them. */
  finish(scene: Place): void {
    const missing = [...this.local.keys()].filter((id) => !this.book.fought.has(id));
    const empty = this.all.find(({ opponents }) => opponents.size === 0);
    const combat = empty ?? this.all.at(-1);
    const fights: Node[] = [];
    for (const id of empty && missing.length === 0 ? this.named : missing) {
      if (combat && (empty ?? this.known(id)))
        fights.push(...this.fight(combat, id, this.known(id)));
      else
        scene.nodes.push(
          todo(
            `No sentence was found that starts a fight with ${id}. If there is one, write \`fight NUMBER ${id}\` under a \`combat\`.`,
          ),
        );
    }
    if (!combat) return;
    const { body } = combat.statement;
    for (const node of [...fights, ...body.splice(0)]) body.push(node);
  }
}
