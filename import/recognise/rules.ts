// The lines that say which dice the book is for.
import { SKILLS } from "../../ir/terms.ts";
import { type Block, wordsOf } from "../book/blocks.ts";
import { type Node, statement, todo } from "../draft/nodes.ts";
import { namesRoll } from "../wording/challenges.ts";
import type { Dice } from "../wording/skills.ts";

const MOST_SKILLS = 60;
const STAND_INS = ["First", "Second", "Third", "Fourth"];

export function diceOf(blocks: Block[]): Dice {
  const lead = blocks.reduce((sum, block) => {
    const isText = block.kind === "paragraph" || block.kind === "table" || block.kind === "code";
    const words = isText ? wordsOf(block).slice(0, 600) : "";
    const isD20 = /\b(DC|AC|armou?r class|difficulty class)( of)?[: −–-]{0,3}\d/i.test(words);
    return sum + Number(isD20) - Number(words.includes("[") && namesRoll(words, "pool"));
  }, 0);
  return lead > 0 ? "d20" : "pool";
}

const part = (line: string): Node => statement("part", line);

/** With the book's own name, if the id had to differ from it. */
function declared(id: string): string {
  const [, first = "", rest] = /^(.)(.*)-skill$/.exec(id) ?? [];
  return rest ? `${id} "${first.toUpperCase()}${rest}"` : id;
}

function skillLines(ids: string[]): Node[] {
  const some = ids.slice(0, MOST_SKILLS);
  return Array.from({ length: Math.ceil(some.length / 6) }, (_, row) =>
    part(
      `skills ${some
        .slice(row * 6, row * 6 + 6)
        .map(declared)
        .join(", ")}`,
    ),
  );
}

export function rulesFor(dice: Dice, named: ReadonlySet<string>, hasOpponents: boolean): Node[] {
  const own = [...named].filter((id) => !(SKILLS as readonly string[]).includes(id));
  if (dice === "pool") {
    const standard = statement("other", "use standard");
    if (own.length === 0) return [standard];
    return [
      standard,
      todo(
        `The default rules have no ${own.join(", ").replaceAll("-skill", "")}. Keep these skills, or use those of the standard heroes.`,
      ),
      statement("other", "rules", [
        ...skillLines([...SKILLS, ...own]),
        part("attack with close combat or ranged combat"),
      ]),
    ];
  }
  const skills = [
    ...new Set([...(hasOpponents || named.size === 0 ? ["strength", "dexterity"] : []), ...named]),
  ];
  const combat = [
    todo(
      "Heroes make every roll, so any bonus that an opponent has to hit is added to a Dexterity target of 12. Check that, and how heroes attack.",
    ),
    part("attack with strength or dexterity, damage d8"),
  ];
  return [
    statement("other", 'rules "d20"', [
      ...skillLines(skills),
      part("roll d20 + skill"),
      ...(hasOpponents ? combat : []),
      part('call stamina "Hit Points"'),
      part("no fate"),
    ]),
    todo(
      "These four heroes are stand-ins, with numbers that are not from the book. Write your own.",
    ),
    ...STAND_INS.map((name) =>
      statement("other", `hero ${name.toLowerCase()} "${name} Hero"`, [
        part("stamina 20, skills 2"),
      ]),
    ),
  ];
}
