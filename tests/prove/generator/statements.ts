import { condition, ifClause, needsClause } from "./conditions.ts";
import { effect, heroes, opponents } from "./effects.ts";
import { amount, price, rolled } from "./formulas.ts";
import { provided, under } from "./lines.ts";

// Each compound statement takes `fill`, which writes the lines of its main block for a scope.

const inside = (scope, known = {}) => ({ ...scope, ...known, depth: scope.depth + 1 });

export function ending(world, scope, result, title) {
  const ended = inside(scope, { ended: true });
  const lines = world.maybe(world.has("endingBlocks") ? 70 : 0, () => [
    ...statement(world, ended),
    ...under(`if ${condition(world, ended)}`, "> Farewell."),
  ]);
  const isNeutral = world.has("neutral") && result === "defeat";
  return under(`end ${isNeutral ? "" : `${result} `}"${title}"`, lines);
}

export function jump(world, scope) {
  const { one, odds, has, roll } = world;
  if (has("goBack") && scope.asked && odds(60)) return ["go back"];
  if (has("loops") && scope.asked && scope.scene !== null && odds(70))
    return [`go to s${roll(scope.scene + 1)}`];
  if (odds(35)) return ending(world, scope, one(["victory", "defeat"]), world.newName("E"));
  const hasNext = scope.scene !== null && scope.scene + 1 < world.scenes;
  return [`go to ${hasNext && odds(40) ? `s${scope.scene + 1}` : "last"}`];
}

/** Lines for a block, which may end in a jump. */
export function block(world, scope) {
  const { has, maybe } = world;
  const jumps = has("jumps") ? 30 : has("loops") && scope.asked ? 20 : 2;
  return [
    ...provided(has("handouts"), "show note"),
    ...statement(world, scope),
    ...maybe(20, () => effect(world, scope)),
    ...maybe(scope.ended ? 0 : jumps, () => jump(world, scope)),
  ];
}

/** The `success` and `failure` blocks under a line. */
export function outcomes(world, scope, fill) {
  const { one, maybe, shuffled } = world;
  const [main, other] = shuffled(["success", "failure"]);
  return [
    ...under(one([main, main, main, `${main} by 1`]), fill(scope)),
    ...maybe(40, () => under(other, block(world, scope))),
    ...maybe(15, () => under(`${one([main, other])} by 2`, block(world, scope))),
  ];
}

const secret = ({ has, odds }) => (has("secrets") && odds(70) ? "secret " : "");

export function challenge(world, scope, fill) {
  const { one, odds, maybe } = world;
  const by = one(["", "", "one ", "each ", "joint "]);
  const skills = odds(15) ? "strength or stealth" : "strength";
  const target = amount(world, scope, [1, 1, 2, 2, 3]).replace(/^\d+$/, "[$&]");
  const dice = odds(15) ? ` with ${one(["+", "-"])}${amount(world, scope, [1])} dice` : "";
  const extreme = (head) =>
    maybe(by === "each " || by === "joint " ? 25 : 0, () =>
      under(head, block(world, inside(scope, { hero: true }))),
    );
  return under(
    `${secret(world)}challenge ${by}${skills} ${target}${dice}`,
    maybe(world.has("modifiers") ? 80 : 0, () => [
      `${one(["+", "-"])}${amount(world, scope)} dice if ${condition(world, { ...scope, hero: true })}`,
    ]),
    outcomes(world, inside(scope, { hero: scope.hero || by !== "joint ", asked: true }), fill),
    extreme("best"),
    extreme("worst"),
  );
}

function choice(world, scope, fill) {
  const { odds, newName, maybe } = world;
  const option = (write) => {
    const isPriced = world.currencies.length > 0 && odds(45);
    const clauses = [
      ...provided(odds(20), " once"),
      ...provided(odds(10), " unwise"),
      ...(isPriced ? [` ${price(world)}`] : []),
    ];
    const hasPayer = isPriced && !clauses.at(-1).endsWith("party gold");
    const inner = inside(scope, { hero: scope.hero || hasPayer, asked: true });
    if (world.has("locks") && clauses.length === 0 && odds(20)) clauses.push(" unwise unless f0");
    const head = `option "${newName("O")}"${clauses.join(",")}${needsClause(world, inner)}${ifClause(world, inner, 25)}`;
    return under(head, write(inner));
  };
  return under(
    `${odds(15) ? "narrator " : ""}choice "Which?"`,
    option(fill),
    maybe(90, () => option((inner) => maybe(50, () => block(world, inner)))),
  );
}

function group(world, scope, fill) {
  const { one, odds, has } = world;
  if (scope.combat && has("combat") && odds(40))
    return under(`pick one ${opponents(world)}`, fill(inside(scope, { opponent: true })));
  const head = `${one(["for each", "for each", "pick one"])} ${heroes(world, scope)}`;
  return under(head, fill(inside(scope, { hero: true })));
}

function randomPick(world, scope, fill) {
  return under(`pick a random ${heroes(world, scope)}`, fill(inside(scope, { hero: true })));
}

function pickSeveral(world, scope, fill) {
  const count = world.one(["2", "1 to 2", "0 to 1", "0 to 3", "[heroes - 1]", "1 to [conscious]"]);
  const head = `pick ${count} ${heroes(world, scope).replace("hero", "heroes")}`;
  return under(head, fill(inside(scope, { hero: true })));
}

function split(world, scope, fill) {
  const { one, odds, maybe } = world;
  const only = (head, inner) =>
    under(
      head,
      handler(world, inner, 60),
      maybe(30, [`${one(["each", "one"])} hero loses ${one([1, 2, 3])} stamina`]),
      fill(inner),
    );
  if (odds(55))
    return only(`only heroes ${one(["with", "without"])} ${one(world.cards)}`, inside(scope));
  const alone = only("only the hero", inside(scope, { hero: true }));
  return scope.hero
    ? alone
    : under(one(["pick one hero", "pick one hero", "for each hero"]), alone);
}

function table(world, scope, fill) {
  const [dice, first, ...others] = world.one([
    ["d6", "1-3", "4-6"],
    ["d6", "6", "1", "2-5"],
    ["d2", "1", "2"],
    ["2d6", "12", "2-11"],
    ["2d2", "2", "3-4"],
  ]);
  const hasOnce = world.has("onceRows");
  // The last row that is left comes with no question.
  const inner = inside(scope, { asked: scope.asked || !hasOnce });
  const head = (row) => (hasOnce && world.odds(60) ? `${row} once` : row);
  const lines = under(
    `${secret(world)}roll ${dice}`,
    under(head(first), fill(inner)),
    ...others.map((row) => under(head(row), world.odds(40) ? block(world, inner) : "> Nothing.")),
  );
  return hasOnce && world.odds(60) ? under(`repeat ${world.one([2, 3, 4])} times`, lines) : lines;
}

function repeat(world, scope, fill) {
  const times = world.odds(15) ? world.one(["d2", "[heroes]"]) : rolled(world, scope, [0, 2, 2, 3]);
  return under(`repeat ${times} times`, fill(inside(scope)));
}

function repeatUntil(world, scope, fill) {
  const inner = inside(scope, { repeats: true, asked: true });
  const isPlain = !scope.ended && world.odds(25);
  const leave = isPlain ? jump(world, inner) : ["set f1"];
  return under(
    isPlain ? "repeat" : `repeat until f1${world.odds(50) ? ` or ${condition(world, scope)}` : ""}`,
    under(
      'choice "Again?"',
      under(`option "${world.newName("O")}"`, fill(inner)),
      under(`option "${world.newName("O")}"`, leave),
    ),
  );
}

function conversation(world, scope, fill) {
  const { maybe, newName } = world;
  const everyTime = world.has("everyTime") && world.odds(80) ? " every time" : "";
  const inner = inside(scope, { asked: true, repeats: scope.repeats || everyTime !== "" });
  const often = () => everyTime || (world.has("interviews") && world.odds(70) ? " once" : "");
  const ask = (write) => {
    const isBargain = world.has("bargains");
    const cost = isBargain && world.odds(70) ? ` ${price(world)}` : "";
    const hero = scope.hero || (cost !== "" && !cost.endsWith("party gold"));
    const wisdom = isBargain ? world.one(["", "", " unwise,", " unwise unless f0,"]) : "";
    const terms = { ...scope, hero };
    const lines = write({ ...inner, hero, repeats: inner.repeats || cost !== "" });
    return under(
      `ask "${newName("A")}"${wisdom}${often()}${cost}${needsClause(world, terms)}${ifClause(world, terms, 30)}`,
      lines,
    );
  };
  return under(
    `conversation ${newName("talk")}`,
    maybe(25, () => ["! Speak slowly.", ...effect(world, scope)]),
    ask(fill),
    maybe(35, () => ask((within) => block(world, within))),
    maybe(world.has("interviews") ? 70 : 0, () =>
      under(`ends when ${condition(world, scope)}`, block(world, inside(scope))),
    ),
    maybe(30, () => under("closing", block(world, inside(scope)))),
  );
}

function narratorAction(world, scope, fill) {
  world.changed.push("narrator-fate");
  const head = `narrator action ${world.newName("n")}${world.odds(30) ? " worth 2 fate" : ""}`;
  return under(head, fill(inside(scope, { repeats: false })));
}

function branch(world, scope, fill) {
  const { maybe } = world;
  const inner = inside(scope);
  return [
    ...under(`if ${condition(world, scope)}`, fill(inner)),
    ...maybe(15, () => under(`else if ${condition(world, scope)}`, block(world, inner))),
    ...maybe(35, () => under("else", block(world, inner))),
  ];
}

/** The compound statements, by feature. */
export const COMPOUNDS = {
  flags: branch,
  challenges: challenge,
  choices: choice,
  groups: group,
  tables: table,
  conversations: conversation,
  narrator: narratorAction,
  randomPicks: randomPick,
  pickSeveral,
  splits: split,
  repeats: repeat,
  repeatUntil,
};

/** Some compound statement of the adventure's features. */
export function compound(world, scope, fill) {
  const name = world.one(Object.keys(COMPOUNDS).filter(world.has));
  return COMPOUNDS[name](world, scope, fill);
}

export function statement(world, scope) {
  return world.odds([50, 20, 5][scope.depth] ?? 0)
    ? compound(world, scope, (inner) => block(world, inner))
    : effect(world, scope);
}

/** An `on party down` block, in some of the adventures that have them. */
export function handler(world, outer, percent) {
  const { one, maybe, has } = world;
  if (!has("handlers") || !world.odds(percent)) return [];
  const scope = inside(outer, { repeats: true, scene: null, mayPlay: false });
  const wake = `${one(["each hero", "one hero", "start player"])} gains 1 stamina`;
  return under(
    "on party down",
    maybe(70, () => effect(world, scope, one(["flags", null]))),
    one([
      () => [wake],
      () => [wake, ...jump(world, scope)],
      () => under(`if ${condition(world, scope)}`, wake),
      () => ending(world, scope, one(["defeat", "defeat", "victory"]), "Down"),
      // The end of an act wakes the party, but only if the jump leads to another act.
      () => [...(has("acts") ? under("if f1", wake) : [wake]), "go to last"],
    ])(),
  );
}
