import type { Adventure, Interlude, Variable } from "../../ir/adventure.ts";
import type { Card, CardLineOf } from "../../ir/card.ts";
import type { Attack, Companion, Hero, Opponent } from "../../ir/cast.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Formula } from "../../ir/formula.ts";
import type { Handout } from "../../ir/handout.ts";
import { type Rules, rulesOf } from "../../ir/rules.ts";
import { isTelling, type Block, type Statement, type StatementOf } from "../../ir/statement.ts";
import { blocksOf, blocksOfOwner, type Owner, ownersOf } from "../../ir/walk.ts";
import { type CardIndex, indexCards } from "./card-index.ts";

type Node = Block | Statement | Attack | CardLineOf<"attack">;

/** Something that happens once in a game, with a label by which a save finds it after an edit. */
interface Mark {
  owner: Owner;
  label: string;
}

/** An adventure with the indexes that play needs. It never changes, and any number of games share it. */
export interface Script {
  readonly adventure: Adventure;
  readonly rules: Rules;
  /**
   * Everything that a frame can point at. Text, `show` and `reveal` are left out, so that editing them changes no
   * number.
   */
  readonly nodes: readonly Node[];
  /** The declaration that each node is in. */
  readonly owners: readonly Owner[];
  /** The index of each node in `nodes`. */
  readonly numbers: ReadonlyMap<object, number>;
  readonly marks: readonly Mark[];
  readonly markNumbers: ReadonlyMap<object, number>;
  readonly flags: ReadonlyMap<string, number>;
  readonly counters: ReadonlyMap<string, number>;
  readonly variables: ReadonlyMap<string, Variable>;
  /** The mark of each scene that a `visited` names. */
  readonly visits: ReadonlyMap<string, number>;
  /** The blocks under `whenever` lines. */
  readonly whenevers: ReadonlySet<Node>;
  /** Whether there is an `only` block. */
  readonly splits: boolean;
  /** Whether there is a `go back`. */
  readonly goesBack: boolean;
  /** Whether there is a `go back` or a `came from`. */
  readonly keepsPreviousScene: boolean;
  readonly scenes: ReadonlyMap<string, number>;
  /** The number of each scene's body. */
  readonly sceneBodies: readonly number[];
  readonly interludes: ReadonlyMap<string, Interlude>;
  readonly heroes: ReadonlyMap<string, Hero>;
  /** For those heroes who have their own. Most games have none, which makes this quick to ask. */
  readonly heroDamage: ReadonlyMap<string, Formula>;
  readonly companions: ReadonlyMap<string, Companion>;
  readonly handouts: ReadonlyMap<string, Handout>;
  readonly cards: ReadonlyMap<string, Card>;
  readonly cardLines: CardIndex;
  readonly opponents: ReadonlyMap<string, Opponent>;
}

function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

function indexOfId(items: readonly { id: string }[]): Map<string, number> {
  return new Map(items.map((item, index) => [item.id, index]));
}

function marksOf(statement: Statement): [object, string][] {
  switch (statement.kind) {
    case "narrator-action":
      return [[statement, `action ${statement.id}`]];
    case "choice":
      return statement.options
        .filter((option) => option.once)
        .map((option) => [option, `option ${option.title}`]);
    case "conversation":
      return statement.asks.map((ask) => [ask, `ask ${statement.id} ${ask.title}`]);
    case "shop":
      return statement.wares.flatMap((ware) =>
        ware.kind === "sell" && ware.once ? [[ware, `sell ${ware.card}`]] : [],
      );
    case "table":
      return statement.rows
        .filter((row) => row.once)
        .map((row) => [row, `row ${row.from} ${row.to}`]);
    default:
      return [];
  }
}

/** The names and numbers of a condition, without the field names that all conditions share. */
function labelOf(condition: Condition): string {
  return JSON.stringify(condition).replace(/"\w+":|["{}[\]]/g, "");
}

export function loadScript(adventure: Adventure): Script {
  const nodes: Node[] = [];
  const owners: Owner[] = [];
  const numbers = new Map<object, number>();
  const marks: Mark[] = [];
  const markNumbers = new Map<object, number>();
  const visited = new Set(adventure.visits);
  const visits = new Map<string, number>();
  let splits = false;
  let goesBack = false;
  const whenBlocks = [...(adventure.triggers ?? [])];

  const add = (node: Node, owner: Owner): void => {
    numbers.set(node, nodes.push(node) - 1);
    owners.push(owner);
  };
  const addBlock = (block: Block, owner: Owner): void => {
    add(block, owner);
    for (const statement of block) {
      if (isTelling(statement)) continue;
      add(statement, owner);
      splits ||= statement.kind === "only";
      goesBack ||= statement.kind === "go-to" && statement.scene === null;
      if (statement.kind === "combat") whenBlocks.push(...statement.phases);
      for (const [node, label] of marksOf(statement))
        markNumbers.set(node, marks.push({ owner, label }) - 1);
      for (const inner of blocksOf(statement)) addBlock(inner, owner);
    }
  };
  for (const owner of ownersOf(adventure)) {
    if (owner.kind === "opponent") for (const attack of owner.of.attacks) add(attack, owner);
    if (owner.kind === "card")
      for (const line of owner.of.lines) if (line.kind === "attack") add(line, owner);
    for (const block of blocksOfOwner(owner)) addBlock(block, owner);
    if (owner.kind === "scene" && visited.has(owner.of.id))
      visits.set(owner.of.id, marks.push({ owner, label: `visited ${owner.of.id}` }) - 1);
    if (owner.kind === "adventure")
      for (const trigger of adventure.triggers ?? [])
        markNumbers.set(
          trigger,
          marks.push({ owner, label: `when ${labelOf(trigger.condition)}` }) - 1,
        );
  }

  return {
    adventure,
    nodes,
    owners,
    numbers,
    marks,
    markNumbers,
    flags: new Map(adventure.flags.map((flag, index) => [flag, index])),
    counters: indexOfId(adventure.counters),
    variables: byId(adventure.variables ?? []),
    visits,
    whenevers: new Set(whenBlocks.filter(({ everyTime }) => everyTime).map(({ body }) => body)),
    splits,
    goesBack,
    keepsPreviousScene: goesBack || adventure.readsPreviousScene === true,
    scenes: indexOfId(adventure.scenes),
    sceneBodies: adventure.scenes.map(({ body }) => known(numbers, body)),
    interludes: byId(adventure.interludes),
    heroes: byId(adventure.heroes),
    heroDamage: new Map(
      adventure.heroes.flatMap(({ id, damage }) => (damage === undefined ? [] : [[id, damage]])),
    ),
    companions: byId(adventure.companions),
    handouts: byId(adventure.handouts ?? []),
    cards: byId(adventure.cards),
    rules: rulesOf(adventure),
    cardLines: indexCards(adventure.cards),
    opponents: byId(adventure.opponents),
  };
}

/** Looks up a key that the compiler guarantees to be there, and throws if it is not. */
export function known<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError(`The adventure has no ${String(key)}.`);
  return value;
}

const NEARBY = 24;

/**
 * The number of a node, which as a rule comes soon after `from`. In a long script, looking there
 * first is much quicker than the map, whose entries lie all over memory.
 */
export function numberNear({ nodes, numbers }: Script, node: object, from: number): number {
  const end = Math.min(nodes.length, from + NEARBY);
  for (let number = Math.max(0, from); number < end; number++)
    if (nodes[number] === node) return number;
  return known(numbers, node);
}

/**
 * Throws for an index that points at nothing. Hot lookups write `list[index] ??
 * nothingAt(index)` instead of calling `itemAt`, which V8 cannot specialise because it takes
 * lists of every type.
 */
export function nothingAt(index: number): never {
  throw new RangeError(`The game points at nothing (${index}).`);
}

/** The item at an index that must be valid. Throws if there is none. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  return item === undefined ? nothingAt(index) : item;
}

function nodeAt({ nodes }: Script, node: number): Node {
  return nodes[node] ?? nothingAt(node);
}

export function blockAt(script: Script, node: number): Block {
  return nodeAt(script, node) as Block;
}

export function statementAt<Kind extends Statement["kind"]>(
  script: Script,
  node: number,
): StatementOf<Kind> {
  return nodeAt(script, node) as StatementOf<Kind>;
}

export function attackAt(script: Script, node: number): Attack {
  return nodeAt(script, node) as Attack;
}

/** The special attack at a node, or null for a plain attack. */
export function weaponAt(script: Script, node: number): CardLineOf<"attack"> | null {
  return node < 0 ? null : (nodeAt(script, node) as CardLineOf<"attack">);
}
