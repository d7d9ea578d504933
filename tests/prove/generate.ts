import { below, seededChance } from "../../runtime/odds/dice.ts";

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

/** Each of these can, in some surroundings, keep play from ever ending. */
const PLANTS = [
  ["if f0", "  go to cell"],
  ["if not any hero has key", "  go to cell"],
  ["challenge strength [2]", "  failure", "    go to cell"],
  ["narrator action lock", "  go to cell"],
  ["if [c = 2]", "  go to cell"],
];

/** A small adventure with a bounded number of states, which draws on most of the language. */
export function generate(seed: number) {
  const chance = seededChance(seed);
  const roll = (bound: number) => below(chance, bound);
  const odds = (percent: number) => roll(100) < percent;
  const one = <Item>(items: Item[]) => items[roll(items.length)];
  const some = (most: number, make: () => string[]) =>
    Array.from({ length: 1 + roll(most) }, make).flat();
  const maybe = (percent: number, make: () => string[]) => (odds(percent) ? make() : []);
  const scenes = 2 + roll(2);
  const fights = odds(50);
  const hasCompanion = odds(12);
  let ids = 0;
  let combats = 0;

  interface Where {
    hero?: boolean;
    combat?: boolean;
    /** It may run again and again, so it must not hand out anything that piles up. */
    card?: boolean;
    depth: number;
  }

  const condition = (where: Where): string =>
    one([
      () => `${one(["", "not "])}f${roll(2)}`,
      () => `${one(["", "not "])}f${roll(2)}`,
      () => `[c ${one(["=", "<", ">=", "!="])} ${1 + roll(2)}]`,
      () =>
        `${one(["", "not "])}${one(["any", "every", where.hero ? "the" : "any"])} hero has ${one(["key", "hex"])}`,
      () =>
        `[${one(["conscious", "heroes", "narrator-fate", ...(where.hero ? ["stamina of the hero", "gold of the hero"] : [])])} ${one(["=", "<", ">="])} ${1 + roll(2)}]`,
      () => `f${roll(2)} ${one(["and", "or"])} [c > 0]`,
      () =>
        where.combat
          ? one([
              "[turn >= 2]",
              "any imp defeated",
              "imp defeated",
              "[number of imp = 1]",
              "[stamina of ogre < 2]",
              "all defeated",
            ])
          : fights
            ? "ogre defeated"
            : "f0",
      () => (hasCompanion ? "pym defeated" : "not f1"),
    ])();

  const who = (where: Where) =>
    one([
      "each hero",
      "one hero",
      "start player",
      `each hero ${one(["with", "without"])} ${one(["key", "hex"])}`,
      "one hero with key",
      ...(where.hero ? ["the hero", "the hero", "the hero", "each other hero"] : []),
    ]);

  const foeLine = () =>
    `${one(["one", "each"])} ${one(["imp", "ogre", "opponent"])} ${one(["loses 1 stamina", "gains 1 stamina", "regains all stamina", "is defeated", "withdraws", "returns", "gains ward", "loses ward", "gains ward until end of turn", "loses next action"])}`;

  const simple = (where: Where): string[] =>
    one([
      () => [`${one(["set", "set", "clear"])} f${roll(2)}`],
      () => [`${one(["set", "set", "clear"])} f${roll(2)}`],
      () => [
        one(["add 1 to c", "take 1 from c", "set c to 2", "set c to [3 / (c + 1) rounded down]"]),
      ],
      () => {
        const gift = `the hero gives key to another ${one(["hero", "hero", "conscious hero", "hero with hex", "hero without key"])}`;
        return where.hero ? [gift] : [`pick one hero${one(["", " with key"])}`, `  ${gift}`];
      },
      () => [
        `${who(where)} ${one(["loses 1 stamina", "loses 1 stamina", "gains 1 stamina", "loses 1 fate", "loses 1 gold"])}`,
      ],
      () => [
        `${who(where)} ${one(["gains hex", "loses hex", "loses key", `gains hex until ${one(["end of scene", "used", "end of combat", "end of act", "end of turn"])}`])}`,
      ],
      () => [
        "if not any hero has key",
        `  ${one(["one hero", "each hero", where.hero ? "the hero" : "start player"])} gains key`,
      ],
      () => [
        where.combat
          ? one([foeLine(), foeLine(), `${who(where)} loses next action`, "end combat"])
          : hasCompanion
            ? one(["pym joins", "pym loses 1 stamina"])
            : "> Time passes.",
      ],
    ])();

  const jump = () =>
    one([
      `go to s${roll(scenes)}`,
      `go to s${scenes - 1}`,
      `end ${one(["victory", "defeat"])} "E${roll(2)}"`,
    ]);

  const block = (where: Where): string[] => {
    const inner = { ...where, depth: where.depth + 1 };
    return indent([
      ...some(where.depth > 0 ? 1 : 2, () => statement(inner)),
      ...maybe(where.card ? 6 : 15, () => [jump()]),
    ]);
  };

  const challenge = (where: Where) => {
    const by = one(["", "", "one ", "each ", "joint "]);
    const inner = { ...where, hero: by !== "joint " || where.hero };
    return [
      `challenge ${by}strength [${one(["1", "2", "2", "3", "heroes", "c + 1", "7"])}]`,
      ...indent([
        one(["success", "success", "success by 1"]),
        ...block(inner),
        ...maybe(60, () => [one(["failure", "failure by 2"]), ...block(inner)]),
      ]),
    ];
  };

  const option = (where: Where) => [
    `option "O${ids++}"${one(["", "", " once", ` if ${condition(where)}`, " for 1 gold"])}`,
    ...block(where),
  ];

  function statement(where: Where): string[] {
    if (where.depth > 2 || odds(where.depth * 30)) return simple(where);
    return one([
      () => simple(where),
      () => challenge(where),
      () => [
        `if ${condition(where)}`,
        ...block(where),
        ...maybe(40, () => ["else", ...block(where)]),
      ],
      () => [`if ${condition(where)}`, ...block(where)],
      () => ['choice "Which?"', ...indent([...option(where), ...option(where)])],
      () => [
        `for each hero${one(["", " with key", " without hex"])}`,
        ...block({ ...where, hero: true }),
      ],
      () => [`pick one hero${one(["", " with key"])}`, ...block({ ...where, hero: true })],
      () => (where.card ? simple(where) : [`narrator action n${ids++}`, ...block(where)]),
      () =>
        one([
          () => ["roll d6", ...indent(["1-3", ...block(where), "4-6", "  > Nothing."])],
          () =>
            where.card || where.combat
              ? simple(where)
              : [
                  `conversation t${ids++}`,
                  ...indent([`ask "A" if ${condition(where)}`, ...indent(simple(where))]),
                ],
          () =>
            where.card || where.combat
              ? simple(where)
              : ['shop "S"', `  sell ${one(["key", "hex"])} for 1 gold`],
          () => (where.card ? simple(where) : ["play rest"]),
        ])(),
    ])();
  }

  const handler = () => [
    "on party down",
    ...indent([
      ...maybe(50, () => ["set f1"]),
      ...one([
        ["each hero gains 1 stamina"],
        ['end defeat "Down"'],
        ["one hero gains 1 stamina", `go to s${roll(scenes)}`],
      ]),
    ]),
  ];

  const combat = () => {
    const where = { combat: true, depth: 1 };
    const kinds = one([["imp"], ["ogre"], ["ogre"], ["imp", "ogre"]]);
    return [
      `combat k${combats++}`,
      ...indent([
        ...maybe(20, handler),
        ...kinds.map((kind) => `fight ${kind === "imp" ? one(["1", "2", "[heroes]"]) : 1} ${kind}`),
        ...maybe(45, () => [
          `action a${ids++}${one(["", " once", " once per turn", " from turn 2", ` if ${condition({ ...where, hero: true })}`])}`,
          ...block({ ...where, hero: true }),
        ]),
        ...maybe(15, () => [
          `action a${ids++} until success`,
          ...indent(challenge({ ...where, hero: true, depth: 2 })),
        ]),
        ...maybe(35, () => [
          `at ${one(["start", "end"])} of turn${one(["", "", " 2"])}`,
          ...indent(odds(50) ? [foeLine()] : simple(where)),
        ]),
        ...maybe(10, () => [`ally l${ids++}`, ...indent(simple(where))]),
        ...maybe(15, () => [`when ${condition(where)}`, `  ${one(["fight 1 imp", foeLine()])}`]),
        ...maybe(10, () => [`narrator action n${ids++}`, `  ${one(["fight 1 ogre", foeLine()])}`]),
        ...maybe(40, () =>
          some(2, () => [
            `ends when ${one([`${kinds[0]} defeated`, "all defeated", "[turn > 2]", condition(where)])}`,
            ...maybe(30, () => block({ depth: 2 })),
          ]),
        ),
      ]),
    ];
  };

  const cardBlock = () => block({ hero: true, card: true, depth: 2 });
  const flagLine = () => [
    `  ${one(["set f0", "clear f0", "set f1", "add 1 to c", "the hero loses 1 stamina"])}`,
  ];
  const opponent = (id: string, numbers: string, rest: string[]) => [
    `opponent ${id}`,
    ...indent([
      `attack ${one([1, 1, 2, 3])} vs toughness, damage 1`,
      ...indent(
        maybe(25, () => [
          "on hit",
          `  ${one(["the hero loses next action", "the hero gains hex", "the hero loses key", "set f0"])}`,
        ]),
      ),
      numbers,
      ...rest,
      ...maybe(25, () => [
        `targets ${one(["nobody", "every hero", "weakest", "chosen", hasCompanion ? "pym" : "start player"])}`,
      ]),
    ]),
  ];
  const isPlanted = odds(30);
  const [plantedIn, foughtIn] = [roll(scenes), roll(scenes)];
  const hero = (id: string) => [
    `hero ${id}`,
    `  stamina ${1 + roll(2)}, fate ${+odds(fights ? 10 : 30)}, gold ${+odds(30)}`,
    `  skills ${one([1, 2, 2, 2])}`,
    ...maybe(20, () => [`  has ${one(["key", "hex"])}`]),
  ];

  const text = [
    'adventure "Generated"',
    `  for ${one(fights ? ["1 to 1", "1 to 1", "1 to 2", "2 to 2"] : ["1 to 2", "2 to 2", "1 to 1"])} heroes`,
    ...indent(maybe(12, handler)),
    ...hero("ann"),
    ...maybe(fights ? 20 : 50, () => hero("bob")),
    ...(hasCompanion ? ["companion pym", "  stamina 1", "  skills 1"] : []),
    "counter c max 2",
    "item key",
    ...indent([
      ...maybe(30, () => [
        `action "Turn"${one([" once", " once", "", " for 1 fate"])}`,
        ...cardBlock(),
      ]),
      ...maybe(15, () => [one(["when lost", "when gained"]), ...flagLine()]),
      ...maybe(15, () => [
        one([
          "boost +1 die on all once",
          "+1 die on all",
          "attack with 3 dice once",
          "attack with 2 dice on each opponent",
          "guard",
        ]),
      ]),
    ]),
    "condition hex",
    ...indent([
      ...maybe(40, () => [
        one([
          "-1 die on all",
          "-2 dice on attack",
          "+1 die on strength",
          "-1 damage dealt",
          "-1 damage taken",
        ]),
      ]),
      ...maybe(30, () => [
        one([
          "when lost",
          "when gained",
          "when wounded",
          "at start of turn",
          "at end of turn",
          "at end of act",
        ]),
        ...(odds(50) ? flagLine() : cardBlock()),
      ]),
    ]),
    "ability ward",
    ...indent(
      one([
        ["+5 defense"],
        ["-1 damage taken"],
        ["at end of turn", "  the opponent regains all stamina"],
        ["when wounded", "  set f1"],
        ["when wounded", "  the opponent withdraws"],
        ["+1 attack"],
      ]),
    ),
    ...opponent(
      "imp",
      "defense 1, stamina 1",
      maybe(60, () => ["horde"]),
    ),
    ...opponent(
      "ogre",
      `defense ${one([1, 1, 1, 2, 3])}, stamina 2`,
      maybe(25, () => ["has ward"]),
    ),
    "interlude rest",
    ...block({ card: true, depth: 1 }),
    ...Array.from({ length: scenes }, (_, index) => [
      ...(index === 0 || odds(20) ? [`act ${index + 1}`] : []),
      `scene s${index}`,
      ...indent([
        ...some(2, () => statement({ depth: 0 })),
        ...(fights && index === foughtIn ? combat() : []),
        ...(isPlanted && index === plantedIn ? one(PLANTS) : []),
        ...(index === scenes - 1 ? ['end victory "Home"'] : []),
      ]),
    ]).flat(),
    "scene cell",
    ...indent([
      'choice "Now what?"',
      '  option "Wait"',
      `  option "Leave" if ${condition({ depth: 0 })}`,
      '    end victory "Free"',
      '  option "Dream" if [c > 2]',
      "    set f0",
      "    set f1",
      "go to cell",
    ]),
    "",
  ].join("\n");
  return { text, fights, isPlanted };
}
