import type { JSX } from "preact";
import { allStatements, ofKind } from "../../analysis/statements.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Rules } from "../../ir/rules.ts";
import { type Words, wordsOf } from "../locales/index.ts";
import { tipsOf } from "../phrasing/rules.ts";
import type { ViewProps } from "./book.ts";
import { inPlay } from "./in-play.ts";
import { Flavour } from "./prose.tsx";

/** A rule in the words for paper, or in those of a tip that holds without the console. */
type RuleName = keyof Words["brief"] | keyof Words["tips"];

/** The rules that can come up in an adventure, in the order in which they are told. */
function rulesNeeded(adventure: Adventure): RuleName[] {
  const statements = allStatements(adventure);
  const combats = ofKind(statements, "combat");
  const { cards, opponents } = inPlay(adventure);
  const lines = cards.flatMap((card) => card.lines);
  const only = (isNeeded: boolean, ...names: RuleName[]): RuleName[] => (isNeeded ? names : []);
  const inCombat: RuleName[] = [
    "turn",
    "attack",
    ...only(
      lines.some((line) => line.kind === "attack" && line.area),
      "area",
    ),
    ...only(
      opponents.some(({ horde }) => horde),
      "horde",
    ),
    "defence",
    "spread",
    ...only(
      lines.some(({ kind }) => kind === "guard"),
      "guard",
    ),
    ...only(
      combats.some(({ node }) => node.actions.length > 0),
      "special",
    ),
    "mercy",
  ];
  return [
    "table",
    "challenges",
    "results",
    "advantage",
    "joint",
    ...only(cards.length > 0, "cards"),
    ...only(
      lines.some(({ kind }) => kind === "boost" || kind === "reroll"),
      "boosts",
    ),
    "stats",
    "unconscious",
    "waking",
    ...only(combats.length > 0, ...inCombat),
    ...only(adventure.companions.length > 0, "companions"),
    ...only(ofKind(statements, "narrator-action").length > 0, "hardship"),
    "improvised",
  ];
}

/** The author's words on the rules, and then all that a narrator needs to play with no console. */
export function HowToPlay({ book, node }: ViewProps<Rules>): JSX.Element {
  const texts = { ...tipsOf(book.phrasing), ...wordsOf(book.adventure).brief };
  return (
    <>
      <h2 id="how-to-play">{book.phrasing.dice.howToPlay}</h2>
      <Flavour book={book} node={node.prose} />
      <p class="rule">{book.siteWords.dice}</p>
      {rulesNeeded(book.adventure)
        .map((name) => texts[name])
        .map(
          (text) =>
            text && (
              <p class="rule">
                <strong>{text[0]}.</strong> {text[1]}
              </p>
            ),
        )}
    </>
  );
}
