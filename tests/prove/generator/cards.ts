import { ifClause } from "./conditions.ts";
import { effect } from "./effects.ts";
import { amount, price } from "./formulas.ts";
import { provided, under } from "./lines.ts";
import { block } from "./statements.ts";
import { newScope } from "./world.ts";

const KINDS = { key: "item", hex: "condition", knack: "ability" };

const limit = ({ one }) =>
  `${one(["once", "once", "once", "2 times"])}${one(["", "", "", " per turn", " per combat", " per act"])}`;

/** A price, a limit and a condition, each of which may be missing. */
export function terms(world, scope, others = [], needs = "", isOnCard = true) {
  const { odds, currencies } = world;
  const clauses = [
    ...others,
    ...(currencies.length > 0 && odds(60) ? [price(world, isOnCard)] : []),
    ...(odds(60) ? [limit(world)] : []),
  ];
  return clauses.map((clause) => ` ${clause}`).join(",") + needs + ifClause(world, scope, 30);
}

const rolls = ({ one, has }) =>
  one([
    "all",
    "strength",
    ...provided(has("combat"), "attack", "defence", "close combat", "strength or attack"),
  ]);

const change = (world, scope) => `${world.one(["+", "-"])}${amount(world, scope)}`;

/** A `when` or `at` block. One for a gain or loss changes only later cards, so no circle forms. */
function hook(world, scope, moment, laterCards) {
  const known =
    moment === "when gained" || moment === "when lost"
      ? { cards: laterCards, mayPlay: false }
      : provided(moment === "when wounded", { hero: true, opponent: true })[0];
  return under(moment, block(world, { ...scope, ...known }));
}

const IN_COMBAT = ["when wounded", "at start of turn", "at end of turn"];

/** By feature, a line for a hero's card. `inRoll` is the scope of an attack or a defence. */
const LINES = {
  bonuses: (world, { inRoll }) => [
    `${change(world, inRoll)} dice on ${rolls(world)}${world.odds(30) ? " for party" : ""}${ifClause(world, inRoll, 35)}`,
  ],
  boosts: (world, { inRoll }) => [
    `${world.odds(50) ? "reroll" : `boost +${amount(world, inRoll)} dice`} on ${rolls(world)}${terms(world, inRoll, provided(world.has("partyBoosts"), "for party"))}`,
  ],
  totals: (world) => [`counts ${world.one([1, 2])} as load`],
  guards: (world, { inRoll }) => [`guard${terms(world, inRoll)}`],
  damage: (world, { inRoll }) => [
    `${change(world, inRoll)} damage ${world.one(["dealt", "taken"])}${world.odds(70) ? terms(world, inRoll) : ""}`,
  ],
  specialAttacks: (world, { scope, inRoll }) =>
    under(
      `attack with ${amount(world, scope, [1, 2, 3])} dice${terms(world, inRoll, provided(world.odds(40), "on each opponent"))}`,
      world.maybe(50, () => under("on hit", block(world, inRoll))),
    ),
  cardActions: (world, { scope }) =>
    under(`action "${world.newName("Use")}"${terms(world, scope)}`, block(world, scope)),
  combatHooks: (world, { scope }) => hook(world, scope, world.one(IN_COMBAT), []),
  hooks: (world, { scope, laterCards }) => {
    const { has, shuffled, roll } = world;
    const moments = [
      "when gained",
      "when lost",
      ...provided(has("acts"), "at end of act"),
      ...provided(has("combat"), ...IN_COMBAT),
    ];
    return shuffled(moments)
      .slice(0, 1 + roll(2))
      .flatMap((moment) => hook(world, scope, moment, laterCards));
  },
};

/** The heroes' cards. Each feature puts a line on one of them. */
export function heroCards(world) {
  const { has, one, cards } = world;
  // A card counts as being in a combat, so it may not start one.
  const mayPlay = !world.interlude.fights;
  const scope = newScope(world, { hero: true, combat: has("combat"), mayPlay, depth: 1 });
  const inRoll = { ...scope, opponent: has("combat") };
  const placed = Object.keys(LINES)
    .filter(has)
    .map((feature) => ({ feature, on: one([cards[0], ...cards]) }));
  return cards.flatMap((card, index) => {
    const place = { scope, inRoll, laterCards: cards.slice(index + 1) };
    const lines = placed.flatMap(({ feature, on }) =>
      on === card ? LINES[feature](world, place) : [],
    );
    return under(
      `${KINDS[card]} ${card}`,
      lines,
      provided(card === "hex" && has("outOfPlay"), "out of play"),
    );
  });
}

/** The card that opponents can hold. */
export function opponentCard(world) {
  const { has, one, odds, maybe } = world;
  if (!has("opponentCards")) return [];
  const scope = newScope(world, { opponent: true, combat: true, depth: 1 });
  const inRoll = { ...scope, hero: true };
  const line = () =>
    one([
      () => [
        `${change(world, inRoll)} ${one(["attack", "defense"])}${ifClause(world, inRoll, 40)}`,
      ],
      () => [`+${amount(world, inRoll)} defense${ifClause(world, inRoll, 80)}`],
      () => [
        `${change(world, inRoll)} damage ${one(["dealt", "taken"])}${odds(50) ? ` ${limit(world)}` : ""}${ifClause(world, inRoll, 30)}`,
      ],
      () => hook(world, scope, one(IN_COMBAT), []),
      () => hook(world, scope, one([...IN_COMBAT, "when gained", "when lost"]), []),
    ])();
  return under(
    `${one(["ability", "condition"])} ward`,
    line(),
    maybe(25, line),
    maybe(has("healers") ? 70 : 0, () => under("at end of turn", effect(world, scope, "healers"))),
  );
}
