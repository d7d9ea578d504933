import { below, seededChance } from "../../runtime/odds/dice.ts";

const indent = (lines: string[]) => lines.map((line) => `  ${line}`);

/** A small adventure whose one way out is only just open, or only just shut. */
export function generateNarrow(seed: number) {
  const chance = seededChance(seed);
  const roll = (bound: number) => below(chance, bound);
  const one = <Item>(items: Item[]) => items[roll(items.length)];
  const maybe = (percent: number, lines: string[]) => (roll(100) < percent ? lines : []);
  const harm = () => `${one(["one hero", "start player", "each hero"])} loses 1 stamina`;

  const blade = (bonuses: string[]) => [
    "item blade",
    `  ${one(bonuses)}${one(["", "", "", " if f", " if not f", " if against ogre", " if against imp"])}`,
    ...maybe(15, [`  ${one(["when lost", "when gained"])}`, `    ${one(["set f", "clear f"])}`]),
  ];
  const arm = () => [
    ...maybe(20, ['choice "Flag?"', '  option "Yes"', "    set f", '  option "No"']),
    `${one(["one hero", "start player", "each hero"])} gains blade${one(["", "", "", " until used", " until end of scene"])}`,
    ...maybe(40, [harm()]),
    ...maybe(10, ["one hero loses blade"]),
  ];
  const fight = (lines: string[]) => ["combat k", ...indent(lines), 'end victory "Won"'];
  const again = (options: string[]) => [
    'choice "Now?"',
    ...indent([...options, 'option "Wait"']),
    "go to last",
  ];

  const climb = () => {
    const tries = [
      `challenge ${one(["", "", "one ", "each ", "joint "])}strength [${one([2, 3, 3, 4])}]`,
      "  success",
      '    end victory "Up"',
      ...maybe(30, ["  failure", `    ${harm()}`]),
    ];
    const roller = one(["pick one hero", "pick one hero with blade", "for each hero"]);
    return {
      cards: blade(["+1 die on strength", "+2 dice on all", "+2 dice on attack"]),
      first: arm(),
      last: again(['option "Try"', ...indent(roll(2) ? tries : [roller, ...indent(tries)])]),
    };
  };

  const duel = () => ({
    cards: [
      ...blade(["+1 die on attack", "+2 dice on all", "+1 die on strength", "+1 damage dealt"]),
      "ability hide",
      "  -1 damage taken",
    ],
    ogre: [
      "opponent ogre",
      ...maybe(35, [`  attack ${one([1, 3])} vs toughness, damage 1`]),
      `  defense ${one([2, 3])}, stamina ${one([1, 2])}`,
      ...maybe(40, ["  has hide"]),
    ],
    first: arm(),
    last: fight(["fight 1 ogre"]),
  });

  const wages = () => {
    const work = (risk: number) => {
      const pays = indent([
        "the hero gains 1 gold",
        ...maybe(risk, [one(["the hero loses 2 stamina", "the hero loses 2 stamina", harm()])]),
      ]);
      return one([
        ["challenge strength [1]", ...indent(["success", ...pays])],
        ["pick one conscious hero", ...pays],
        ["pick one hero", ...pays],
      ]);
    };
    return {
      heroes: one([["2 to 2"], ["3 to 3"]]),
      first: [
        ...maybe(60, ["start player loses 2 stamina"]),
        ...work(75),
        ...maybe(15, ["start player gains 1 gold"]),
      ],
      last: again([
        `option "Work"${one(["", " once"])}`,
        ...indent(work(20)),
        'option "Ferry" for 2 gold',
        '  end victory "Across"',
      ]),
    };
  };

  const swarm = () => ({
    imp: ["opponent imp", `  defense ${one([1, 2])}, stamina 1`, ...maybe(70, ["  horde"])],
    last: fight([
      `fight ${one([1, 2, 2, 3])} imp`,
      `at ${one(["start", "end"])} of turn`,
      `  if [number of imp < ${one([2, 3])}]`,
      `    fight ${one(["1", "1", "2", "[heroes]"])} imp`,
    ]),
  });

  const relay = () => ({
    cards: [
      "item blade",
      ...indent([
        ...maybe(70, ["when gained", `  ${one(["set f", "set f", "clear f"])}`]),
        ...maybe(70, ["when lost", `  ${one(["set f", "clear f", "clear f"])}`]),
        "at end of turn",
        ...maybe(50, ["  the hero loses 1 stamina"]),
        `  the hero gives blade to another ${one(["hero", "conscious hero"])}`,
      ]),
    ],
    first: [...arm(), ...maybe(50, ["combat k", "  fight 1 imp"]), "clear f"],
    last: again(['option "Go" if f', '  end victory "Out"']),
  });

  const shapes = [climb, duel, wages, swarm, relay];
  const shape: { last: string[] } & Partial<
    Record<"heroes" | "cards" | "ogre" | "imp" | "first", string[]>
  > = shapes[seed % shapes.length]();
  const text = [
    'adventure "Narrow"',
    `  for ${one(shape.heroes ?? ["1 to 1", "2 to 2", "2 to 2"])} heroes`,
    "hero ann",
    `  stamina ${one([1, 1, 2])}, fate 0, gold 0`,
    "  skills 2",
    ...(shape.cards ?? []),
    ...(shape.ogre ?? ["opponent ogre", "  defense 1, stamina 1"]),
    ...(shape.imp ?? ["opponent imp", "  defense 1, stamina 1"]),
    "scene first",
    ...indent([one(["set f", "clear f"]), ...(shape.first ?? [])]),
    "scene last",
    ...indent(shape.last),
    "scene unused",
    "  set f",
    '  end defeat "Never"',
    "",
  ].join("\n");
  return { text, fights: text.includes("combat"), isPlanted: false };
}
