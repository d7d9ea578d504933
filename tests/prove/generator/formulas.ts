import { provided } from "./lines.ts";

function variable(world, scope) {
  const { has, one, kinds, currencies } = world;
  return one([
    "heroes",
    "conscious",
    ...provided(has("counter"), "c", "c"),
    ...provided(has("numbers"), "n", "n"),
    ...provided(has("partyGold"), "party gold", "party gold"),
    ...provided(has("totals"), "load", "load", `number of ${world.cards[0]}`),
    ...provided(has("totals") && scope.hero, "load of the hero", "load of the hero"),
    ...provided(has("skills") && scope.hero, "strength of the hero"),
    ...provided(has("narrator"), "narrator-fate", "narrator-fate"),
    ...provided(has("companion"), "stamina of pym"),
    ...provided(scope.hero, "stamina of the hero", ...currencies),
    // Only turns that are told apart have to be searched.
    ...provided(scope.combat && has("combat"), "min(turn, 2)"),
    ...kinds.flatMap((kind) => provided(scope.combat, `number of ${kind}`, `stamina of ${kind}`)),
  ]);
}

export function formula(world, scope) {
  const [a, b] = [variable(world, scope), variable(world, scope)];
  return world.one([
    a,
    `${a} + ${world.one([1, b])}`,
    `${a} - 1`,
    `${a} - ${b}`,
    `2 - ${a}`,
    `${a} x ${world.one([2, b])}`,
    `${a} / ${world.one([2, b])}`,
    `${world.one([3, b])} / ${a} rounded down`,
    `(${a} + 1) / 2 rounded down`,
    `min(${a}, ${world.one([1, b])})`,
    `max(${world.one([1, b])}, ${a} - 1)`,
  ]);
}

/** One of the usual numbers, or a formula. */
export function amount(world, scope, usual = [1, 1, 1, 2]) {
  if (world.has("numbers") && world.odds(35)) return "[n]";
  return world.odds(world.has("formulas") ? 50 : 4)
    ? `[${formula(world, scope)}]`
    : `${world.one(usual)}`;
}

/** An amount at a place where dice may stand. */
export function rolled(world, scope, usual = undefined) {
  return world.has("dice") && world.odds(55)
    ? world.one(["d2", "d2", "d3", "2d2", "[d2 - 1]", "[d2 x 2]", "[d3 - d2]", "[d2 + heroes - 2]"])
    : amount(world, scope, usual);
}

/** A price of at least 1, so that nothing can be bought without end. */
export function price({ one, odds, has, currencies, changed }, isOnCard = false) {
  if (has("partyPrices") && !isOnCard && odds(75)) {
    changed.push("gold");
    return `for ${one([1, 2, 2, 3, "[heroes]"])} party gold`;
  }
  const currency = one(currencies);
  changed.push(currency);
  return `for ${one([1, 1, 1, 1, 2, "[heroes]"])} ${currency}`;
}
