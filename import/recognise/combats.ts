// The combats of one scene, which a book gives in pieces and in any order.
import { titled } from "../draft/names.ts";
import { type Node, type Statement, statement, todo } from "../draft/nodes.ts";
import { bringsMore, type Mention, startsFight, startsUnnamedFight } from "../wording/fights.ts";
import type { Found } from "../wording/amounts.ts";
import type { Opponent } from "./parts.ts";
import { type BookContext, type Place, placeIn } from "./place.ts";

interface Combat {
  statement: Statement;
  /** Where it stands, and its own block. */
  outer: Node[];
  place: Place;
  opponents: Set<string>;
}

export class Combats {
  private open: Combat | undefined;
  private readonly all: Combat[] = [];
  /** The count that the scene last gave for each opponent. */
  private readonly counted = new Map<string, string>();
  private named: string[] = [];
  private readonly book: BookContext;
  private readonly title: string;
  /** The opponents whose stat blocks are in the scene. */
  private readonly local: Opponent[];

  constructor(book: BookContext, title: string, local: Opponent[]) {
    this.book = book;
    this.title = title;
    this.local = local;
  }

  get isPossible(): boolean {
    return !!this.open || this.local.length > 0 || this.named.length > 0;
  }

  get isOpen(): boolean {
    return !!this.open;
  }

  /** The open combat may now stand in this block. */
  moved({ nodes }: Place): void {
    if (this.open && nodes.slice(-50).includes(this.open.statement)) this.open.outer = nodes;
  }

  close(): void {
    this.open = undefined;
  }

  /** The open combat, or a new one. Text since its start is moved into it, to be read before it. */
  enter(place: Place): Place {
    if (this.open) {
      const { outer, statement: combat } = this.open;
      const last = outer.findLastIndex((node) => node.kind === "statement");
      if (outer[last] === combat) for (const node of outer.splice(last + 1)) combat.body.push(node);
      return this.open.place;
    }
    const combat = statement(
      "combat",
      `combat ${this.book.idFor(this.title, "combat")} ${titled(this.title)}`,
    );
    place.nodes.push(combat);
    const inner = placeIn({}, combat.body, { isInCombat: true });
    this.open = { statement: combat, outer: place.nodes, place: inner, opponents: new Set() };
    this.all.push(this.open);
    return inner;
  }

  /** A stat block belongs to the open combat, and so does the text before it. */
  placeOfStats(place: Place): Place {
    return this.open && !place.isInCombat ? this.enter(place) : place;
  }

  private fight(id: string, count: string | null | undefined): Node {
    this.book.fought.add(id);
    this.open?.opponents.add(id);
    if (count) return statement("other", `fight ${count} ${id}`);
    return todo(`The book does not plainly say how many. Write \`fight NUMBER ${id}\`.`);
  }

  private countOf({
    id,
    count,
    isDefinite,
  }: Pick<Mention, "id" | "count" | "isDefinite">): string | null | undefined {
    return isDefinite ? (this.counted.get(id) ?? this.book.counts.get(id) ?? count) : count;
  }

  /** Notes whom a sentence names. If it starts a fight or brings more to one, gives what writes that. */
  read(sentence: string, place: Place, isAloud: boolean): { found: Found[]; write(): void } | null {
    const mentions = this.book.roster.mentionsIn(sentence);
    for (const { id, count, isDefinite } of mentions)
      if (count && !isDefinite) this.counted.set(id, count);
    if (mentions.length > 0) this.named = [...new Set(mentions.map(({ id }) => id))];
    if (isAloud) return null;
    const distinct = (some: Mention[]): Mention[] =>
      [...Map.groupBy(some, ({ id }) => id).values()].map(
        (same) => same.find(({ isDefinite }) => !isDefinite) ?? (same[0] as Mention),
      );
    const isNew = ({ id }: { id: string }): boolean => !this.open?.opponents.has(id);
    if (place.isInCombat) {
      const arrives = bringsMore(sentence) || /^\W*\w+ \w+( \w+)? attacks?\b/.test(sentence);
      const more = arrives
        ? distinct(
            mentions.filter(
              (one) =>
                !one.isDefinite ||
                (isNew(one) &&
                  !this.local.some(({ id }) => id === one.id && this.open?.opponents.size === 0)),
            ),
          )
        : [];
      if (more.length === 0) return null;
      return {
        found: more,
        write: () => place.nodes.push(...more.map((one) => this.fight(one.id, one.count))),
      };
    }
    let foes: Pick<Mention, "id" | "count" | "isDefinite">[] = startsFight(sentence)
      ? distinct(mentions)
      : [];
    if (mentions.length === 0 && startsUnnamedFight(sentence) && !this.open) {
      const ids = this.named.length > 0 ? this.named : this.local.map(({ id }) => id);
      foes = ids.map((id) => ({ id, count: null, isDefinite: true }));
      if (foes.length === 0) {
        const wanted =
          "A fight starts here, with no stat block. Declare an `opponent`, and write a `combat`.";
        return { found: [], write: () => place.nodes.push(todo(wanted)) };
      }
    }
    const fresh = foes.filter(isNew);
    if (fresh.length === 0) return null;
    return {
      found: mentions,
      write: () => {
        const inner = this.enter(place);
        inner.nodes.push(...fresh.map((one) => this.fight(one.id, this.countOf(one))));
      },
    };
  }

  /** The `who` for the opponent that these words end with, if it is in the fight. */
  subject(words: string): string | undefined {
    const last = this.book.roster.mentionsIn(words).at(-1);
    if (!last || !this.open?.opponents.has(last.id) || !/^ (\w+ and )?$/.test(words.slice(last.to)))
      return undefined;
    const start = /(?:^|[,;:] |\band )(each|every|all|all the|the|one|a|an) ?$/i.exec(
      words.slice(0, last.from) + (/^one /i.exec(words.slice(last.from))?.[0] ?? ""),
    );
    if (!start) return undefined;
    return `${/^(each|every|all)/i.test(start[1] ?? "") || last.count === null ? "each" : "one"} ${last.id}`;
  }

  /** Brings in the scene's opponents that no sentence did, where there is a combat or a count. */
  finish(scene: Place): void {
    const missing = this.local.filter(({ id }) => !this.book.fought.has(id));
    const empty = this.all.find(({ opponents }) => opponents.size === 0);
    const combat = empty ?? this.all.at(-1);
    const ids = empty && missing.length === 0 ? this.named : missing.map(({ id }) => id);
    for (const id of ids) {
      const count = this.counted.get(id) ?? this.book.counts.get(id);
      if (combat && (empty ?? count)) combat.statement.body.unshift(this.fight(id, count));
      else
        scene.nodes.push(
          todo(
            `No sentence was found that starts a fight with ${id}. If there is one, write a \`combat\` with \`fight NUMBER ${id}\`.`,
          ),
        );
    }
  }
}
