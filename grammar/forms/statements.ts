import { type BlockKind, form, startingWith } from "../form.ts";
import { oneOf } from "../parser.ts";
import { clauses } from "../phrases/clauses.ts";
import { condition } from "../phrases/condition.ts";
import { amount, looseChange } from "../phrases/formula.ts";
import { heading, joined, result, skill, title } from "../phrases/terms.ts";
import { deed, group, heroGroup, subject } from "../phrases/who.ts";
import type { Terminal } from "../token.ts";

const anywhere: BlockKind[] = ["statements", "combat", "conversation"];
const simple = { in: anywhere };
const block = { in: anywhere, opens: "statements" } as const;

// prettier-ignore
const VERBS: Terminal[] = [
  "gains", "loses", "regains", "withdraws", "returns", "is", "joins", "leaves",
];

const roller = oneOf("one", "each", "joint");
const skills = joined(skill, "or");
const diceWord = oneOf("DIE", "DICE");
const worth = clauses("worth");

export const STATEMENTS = [
  form({ usage: "challenge SKILL [4]", in: anywhere, opens: "challenge" }, ($) => ({
    kind: "challenge",
    by: $.optional(() => $.sub(roller)),
    skills: $.sub(skills),
    target: $.sub(amount),
    dice: $.optional(
      () => {
        $.maybe(",");
        $.take("with");
        const dice = $.sub(looseChange);
        $.take("dice");
        return dice;
      },
      undefined,
      1,
    ),
  })),
  form({ usage: "set COUNTER to 3", leads: [["set", "NAME", "to"]], ...simple }, ($) => {
    $.take("set");
    const name = $.take("NAME");
    $.take("to");
    return { kind: "count", change: "set", name, amount: $.sub(amount) };
  }),
  form({ usage: "set FLAG", ...simple }, ($) => ({
    kind: "flag",
    value: true,
    name: $.take("NAME"),
  })),
  form({ usage: "clear FLAG", ...simple }, ($) => ({
    kind: "flag",
    value: false,
    name: $.take("NAME"),
  })),
  form({ usage: "add 1 to COUNTER", ...simple }, ($) => {
    const by = $.sub(amount);
    $.take("to");
    return { kind: "count", change: "add", amount: by, name: $.take("NAME") };
  }),
  form({ usage: "take 1 from COUNTER", ...simple }, ($) => {
    const by = $.sub(amount);
    $.take("from");
    return { kind: "count", change: "take", amount: by, name: $.take("NAME") };
  }),
  form({ usage: "if CONDITION", ...block }, ($) => ({ kind: "if", condition: $.sub(condition) })),
  form({ usage: "else if CONDITION", ...block }, ($) => ({
    kind: "else",
    condition: $.sub(condition),
  })),
  form({ usage: "else", ...block }, () => ({ kind: "else", condition: null })),
  form({ usage: "for each hero", leads: [["for", "each"]], ...block }, ($) => {
    $.words("for", "each");
    return { kind: "for-each", group: $.sub(heroGroup) };
  }),
  form({ usage: "pick one hero", leads: [["pick", "one"]], ...block }, ($) => {
    $.words("pick", "one");
    return { kind: "pick", group: $.sub(group) };
  }),
  form({ usage: "pick another hero", leads: [["pick", "another"]], ...block }, ($) => {
    $.take("pick");
    const other = $.take("another");
    return { kind: "pick", group: { ...$.sub(heroGroup), other } };
  }),
  form({ usage: 'choice "Question"', in: anywhere, opens: "choice" }, ($) => ({
    kind: "choice",
    secret: false,
    title: $.take("TEXT").value,
  })),
  form({ usage: 'narrator choice "Question"', in: anywhere, opens: "choice" }, ($) => ({
    kind: "choice",
    secret: true,
    title: $.take("TEXT").value,
  })),
  form({ usage: 'narrator action ID "Title" worth 1 fate', ...block }, ($) => ({
    kind: "narrator-action",
    heading: $.sub(heading),
    clauses: $.sub(worth),
  })),
  form({ usage: "roll d6", leads: [["roll"]], in: anywhere, opens: "table" }, ($) => {
    $.take("roll");
    $.sub(diceWord);
    return { kind: "table", dice: $.peek(0) };
  }),
  form({ usage: "go to SCENE", ...simple }, ($) => ({ kind: "go-to", name: $.take("NAME") })),
  form({ usage: "play INTERLUDE", ...simple }, ($) => ({ kind: "play", name: $.take("NAME") })),
  form({ usage: "end combat", ...simple }, () => ({ kind: "end-combat" })),
  form(
    {
      usage: 'end victory "Title"',
      leads: [
        ["end", "victory"],
        ["end", "defeat"],
      ],
      ...block,
    },
    ($) => {
      $.take("end");
      return { kind: "end", result: $.sub(result), title: title($) };
    },
  ),
  form({ usage: 'conversation ID "Title"', in: anywhere, opens: "conversation" }, ($) => ({
    kind: "conversation",
    heading: $.sub(heading),
  })),
  form({ usage: 'shop "Title"', in: anywhere, opens: "shop" }, ($) => ({
    kind: "shop",
    title: title($),
  })),
  form({ usage: 'combat ID "Title"', in: anywhere, opens: "combat" }, ($) => ({
    kind: "combat",
    heading: $.sub(heading),
  })),
  form({ usage: "fight 2 OPPONENT", ...simple }, ($) => ({
    kind: "fight",
    amount: $.sub(amount),
    name: $.take("NAME"),
  })),
  form(
    { usage: "on party down", in: ["adventure", "statements", "combat"], opens: "statements" },
    () => ({ kind: "party-down" }),
  ),
  form({ usage: "the hero gives CARD to another hero", ...simple }, ($) => {
    const card = $.take("NAME");
    $.take("to");
    const other = $.take("another");
    return { kind: "hand-over", card, group: { ...$.sub(heroGroup), other } };
  }),
  form(
    {
      usage: "the hero gains 1 fate",
      leads: [
        ...startingWith("the", "each", "one"),
        ["start", "player"],
        ...VERBS.map((verb): Terminal[] => ["NAME", verb]),
      ],
      ...simple,
    },
    ($) => ({
      kind: "effect",
      first: $.peek(1),
      subject: $.sub(subject),
      last: $.peek(0),
      deed: $.sub(deed),
    }),
  ),
];
