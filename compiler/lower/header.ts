import type { SyntaxOf } from "../../grammar/forms/index.ts";
import { idOf } from "../../grammar/lexer.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Context } from "../context.ts";
import { titleOf } from "../title.ts";
import { lowerDescription } from "../prose/passage.ts";
import { newScope } from "../scope.ts";
import { takePartyDown } from "./block.ts";
import { linesOf } from "./lines.ts";
import { checkRange, PARTY_SIZES } from "./party-sizes.ts";
import { lowerPresentation } from "./presentation.ts";

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

/** The file's name, or its folder's for `adventure.adv` and `saga.adv`. */
export function defaultId({ entry, host }: Context): string {
  const stem = (path: string, back: number): string => path.split(/[\\/]/).at(-back) ?? "";
  const file = stem(entry, 1).replace(/\.[^.]*$/, "");
  const name = ["adventure", "saga"].includes(idOf(file))
    ? stem(host.identify?.(entry) ?? entry, 2)
    : file;
  return (
    idOf(name)
      .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-")
      .replace(/^-|-$/g, "") || "adventure"
  );
}

/** Fills in what the `adventure` line and its block say. */
export function lowerHeader(
  context: Context,
  parent: Line,
  { name, title }: SyntaxOf<"adventure">,
  adventure: Adventure,
): void {
  adventure.id = name?.value ?? adventure.id;
  adventure.title = titleOf({ name: { value: adventure.id }, title });
  adventure.blurb = lowerDescription(context, parent, {});
  adventure.partyDown = takePartyDown(context, newScope(), parent.children).partyDown;
  Object.assign(adventure, lowerPresentation(context, parent));
  const seen = new Set<string>();
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind === "party-down") context.once(seen, "on party down", line);
    else if (syntax.kind === "party-sizes") {
      context.once(seen, "for", line);
      const sizes = checkRange(context, syntax.sizes, PARTY_SIZES, "The number of heroes", line);
      adventure.party = context.at(sizes, line);
    } else if (syntax.kind === "author") {
      context.once(seen, "by", line);
      adventure.author = syntax.text.value;
    } else if (syntax.kind === "language") {
      context.once(seen, "language", line);
      adventure.language = syntax.text.value.replace(/^[^-]*/, (tag) => tag.toLowerCase());
      if (!LANGUAGE_TAG.test(adventure.language)) {
        context.report(
          "out-of-range",
          syntax.text,
          "The language",
          'a language code, such as "de" or "pt-BR"',
        );
      }
    }
  }
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "balance") continue;
    const { heroes, mode, policy, games, ending, each } = syntax.clauses;
    context.clausesOnce(syntax.clauses);
    if (ending) context.titlesNamed.push({ of: "ending", title: ending });
    if (each) context.drawsNamed.push(each);
    const goal = {
      percent: checkRange(context, syntax.percent, { min: 0, max: 100 }, "The percentage", line),
      heroes: checkRange(
        context,
        heroes ?? adventure.party,
        adventure.party,
        "The number of heroes",
        line,
      ),
      mode: mode ?? "standard",
      policy: policy ?? null,
      games:
        games === undefined
          ? null
          : context.inRange(games, 1, Infinity, "The number of games", line),
      ...(ending && { ending: ending.value }),
      ...(each && { each: context.refer("variable", each) }),
    };
    adventure.goals.push(context.at(goal, line));
  }
}
