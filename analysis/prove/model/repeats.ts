// How often an effect can apply to one hero in a game.
import { type Block, blocksOf, bodies, type Statement } from "../../../ir/statement.ts";
import { blocksOfOwner, ownersOf } from "../../../ir/walk.ts";
import { known, type Script } from "../../../runtime/game/script.ts";
import { statementsIn } from "./facts.ts";

/** The blocks of a statement that run at most once, or once for each hero. */
function innerBlocks(statement: Statement): { once?: Block[]; each?: Block[] } {
  switch (statement.kind) {
    case "if":
    case "choice":
    case "table":
    case "pick":
    case "narrator-action":
      return { once: blocksOf(statement) };
    case "for-each":
    case "pick-several":
      return { each: [statement.body] };
    case "challenge": {
      const [results, ranks] = [bodies(statement.outcomes), [statement.best, statement.worst]];
      return statement.by === "each"
        ? { once: ranks, each: results }
        : { once: [...results, ...ranks] };
    }
    default:
      return {};
  }
}

/** The most times for each effect of a scene that no jump leads back over. Any other has no limit. */
export function repeatsOf(script: Script): Map<Statement, number> {
  const { adventure } = script;
  if (script.goesBack) return new Map();
  const jumpsBack = ownersOf(adventure).flatMap((owner) => {
    const from = owner.kind === "scene" ? known(script.scenes, owner.of.id) : Infinity;
    return statementsIn(script, blocksOfOwner(owner)).flatMap((statement) =>
      statement.kind === "go-to" && statement.scene
        ? { from, to: known(script.scenes, statement.scene) }
        : [],
    );
  });
  const repeats = new Map<Statement, number>();
  const count = (block: Block, runs: number, forOneHero: number): void => {
    for (const statement of block) {
      if (statement.kind === "effect")
        repeats.set(statement, statement.who.kind === "the-hero" ? forOneHero : runs);
      const { once = [], each = [] } = innerBlocks(statement);
      // Any statement but an `if` may change who `the hero` is.
      for (const inner of once) count(inner, runs, statement.kind === "if" ? forOneHero : runs);
      for (const inner of each) count(inner, runs * adventure.party.max, runs);
    }
  };
  adventure.scenes.forEach(({ body }, index) => {
    if (!jumpsBack.some(({ from, to }) => to <= index && index <= from)) count(body, 1, 1);
  });
  return repeats;
}
