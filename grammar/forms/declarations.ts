import { type BlockKind, type Form, form } from "../form.ts";
import { oneOf } from "../parser.ts";
import { clauses, partySizes } from "../phrases/clauses.ts";
import { type Heading, heading, rangeWord, title } from "../phrases/terms.ts";

function declaration<const Kind extends string>(
  kind: Kind,
  opens: BlockKind,
): Form<{ kind: Kind; heading: Heading }> {
  return form({ usage: `${kind} ID "Title"`, in: ["file"], opens }, ($) => ({
    kind,
    heading: $.sub(heading),
  }));
}

const counterClauses = clauses("title", "max");
const bound = oneOf("least", "most");
const goalClauses = clauses("heroes", "mode", "policy", "games");

export const DECLARATIONS = [
  form({ usage: 'adventure ID "Title"', in: ["file"], opens: "adventure" }, ($) => ({
    kind: "adventure",
    name: $.maybe("NAME"),
    title: title($),
  })),
  form({ usage: "use standard", in: ["file"] }, () => ({ kind: "use-standard" })),
  form({ usage: 'use "file.adv"', in: ["file"] }, ($) => ({ kind: "use", path: $.take("TEXT") })),
  form({ usage: 'act 1 "Title"', in: ["file"] }, ($) => ({
    kind: "act",
    number: $.number(),
    title: title($),
  })),
  declaration("scene", "statements"),
  declaration("interlude", "statements"),
  form({ usage: 'counter ID "Title" max 5', in: ["file"] }, ($) => ({
    kind: "counter",
    name: $.take("NAME"),
    clauses: $.sub(counterClauses),
  })),
  declaration("hero", "hero"),
  declaration("companion", "companion"),
  declaration("ability", "card"),
  declaration("item", "card"),
  declaration("condition", "card"),
  declaration("opponent", "opponent"),
  form({ usage: 'playtest "Title"', in: ["file"], opens: "playtest" }, ($) => ({
    kind: "playtest",
    title: $.take("TEXT").value,
  })),

  form({ usage: "for 3 to 5 heroes", leads: [["for"]], in: ["adventure"] }, ($) => ({
    kind: "party-sizes",
    sizes: $.sub(partySizes),
  })),
  form({ usage: 'by "Name"', in: ["adventure", "saga"] }, ($) => ({
    kind: "author",
    text: $.take("TEXT"),
  })),
  form({ usage: 'language "de"', in: ["adventure", "saga"] }, ($) => ({
    kind: "language",
    text: $.take("TEXT"),
  })),
  form({ usage: "balance 70% to 95% for 3 to 5 heroes", in: ["adventure"] }, ($) => {
    const min = $.number();
    $.maybe("%");
    $.sub(rangeWord);
    const max = $.number();
    $.take("%");
    return { kind: "balance", percent: { min, max }, clauses: $.sub(goalClauses) };
  }),
  form({ usage: "balance at least 65%", leads: [["balance", "at"]], in: ["adventure"] }, ($) => {
    $.words("balance", "at");
    const isFloor = $.sub(bound) === "least";
    const value = $.number();
    $.take("%");
    const percent = isFloor ? { min: value, max: 100 } : { min: 0, max: value };
    return { kind: "balance", percent, clauses: $.sub(goalClauses) };
  }),
];
