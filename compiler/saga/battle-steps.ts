import type { Token } from "../../grammar/token.ts";
import type { MusterLines, SagaStep, TallyLines } from "../../ir/saga/playtest.ts";
import { Block, limitsIn, nameIn, numberIn, type Key, type Written } from "./block.ts";
import { refer, type SagaContext } from "./context.ts";

/** Without the lines that were not written, which the IR leaves out. */
function written<Lines extends object>(lines: Lines): Lines {
  return Object.fromEntries(
    Object.entries(lines).filter(([, value]) => value !== undefined),
  ) as Lines;
}

function some<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

export function lowerMuster(block: Block): MusterLines {
  const { context } = block;
  const cards = ({ names }: Written): string[] =>
    names.map((name) => refer(context, "saga-card", name));
  const company = block.all("bring").map((phrase) => ({
    character: refer(context, "character", nameIn(phrase)),
    followers: numberIn(phrase),
  }));
  const [carry, armies] = [block.one("carry"), block.one("armies")];
  const rival = block.all("rivalCarries")[0] ?? block.one("rivalJoins");
  return written({
    followers: block.number(block.one("followers")) ?? undefined,
    carry: carry && cards(carry),
    company: block.one("alone") ? company : some(company),
    enemies: block.number(block.one("enemies")) ?? undefined,
    rival: rival && { carry: rival.key === "rivalCarries" ? cards(rival) : null },
    limits: armies && limitsIn(armies),
    last: block.one("last") && true,
  });
}

function lowerTally(block: Block): TallyLines {
  const { context } = block;
  const count = (key: Key): number | undefined => block.number(block.one(key)) ?? undefined;
  const card = (name: Token): string => refer(context, "saga-card", name);
  const character = (phrase: Written): string => refer(context, "character", nameIn(phrase));
  const fate = block.one("killed", "survives");
  const killer = fate?.words.includes("character") ? "character" : "fighter";
  const taken = block.all("takes", "companionTakes").map((phrase) => ({
    card: card(nameIn(phrase, -1)),
    by: phrase.key === "takes" || nameIn(phrase).value === "hero" ? null : character(phrase),
  }));
  return written({
    enemies: count("enemies"),
    friends: count("friends"),
    woundsGiven: count("woundsGiven"),
    woundsTaken: count("woundsTaken"),
    unwounded: block.one("unwounded")?.words.includes("unwounded"),
    heroesKilled: count("heroesKilled"),
    killedBy: fate && (fate.key === "survives" ? null : killer),
    companionsKilled: some(block.all("companionKilled").map(character)),
    taken: some(taken),
    recovered: some(block.all("recovers").map((phrase) => card(nameIn(phrase)))),
  });
}

export function lowerReport(context: SagaContext, { line, words, texts }: Written): SagaStep {
  const block = new Block(context, line);
  const fate = block.one("shadowKilled", "shadowLives");
  const killer = fate?.words.includes("hero") ? "hero" : "other";
  const rival = block.one("rival");
  return {
    kind: "report",
    result: words.find((word) => word === "victory" || word === "defeat") ?? null,
    from: texts[0]?.value ?? null,
    shadow: fate ? (fate.key === "shadowLives" ? "alive" : killer) : null,
    hero: lowerTally(block),
    rival: rival ? lowerTally(new Block(context, rival.line)) : null,
  };
}
