// The ways out of a block, as a jump or a choice.
import { type Paragraph, sourceOf } from "../../book/blocks.ts";
import { hasWords, plain } from "../../book/text.ts";
import { fitsTitle, titled } from "../../draft/names.ts";
import { jumpTo, type Node, quoted, statement } from "../../draft/nodes.ts";
import { without } from "../../wording/amounts.ts";
import { isBareOrder, type Link, onlyRefers, optionWords } from "../places.ts";

export interface Exit {
  scene: string;
  label: string;
  /** The book's words, if they are not left in the text. */
  source: string;
  /** "told" has no "if" to it. "mentioned" is a link in the middle of the text. */
  kind: "told" | "offered" | "mentioned";
  sets: string[];
  /** Of a Twine link. */
  condition?: string;
}

/** `canStay` says whether there is something to go on to without taking an exit. */
export function exitNodes(all: Exit[], canStay: boolean): Node[] {
  const named = new Set(all.filter(({ kind }) => kind !== "mentioned").map(({ scene }) => scene));
  const exits = all.filter(
    ({ kind, scene }) => kind !== "mentioned" || (!named.has(scene) && named.add(scene)),
  );
  const bodyOf = ({ source, sets, scene }: Exit): Node[] => [
    ...quoted(source),
    ...sets.map((line) => statement("other", line)),
    jumpTo(scene),
  ];
  const [first] = exits;
  if (!first) return [];
  const stays = canStay && exits.every(({ kind }) => kind !== "told");
  if (
    exits.length === 1 &&
    !first.condition &&
    (first.kind === "told" || (first.kind === "mentioned" && !stays))
  )
    return bodyOf(first);
  // A bare "Turn to 3" after the offers is for those who take none of them.
  const told = exits.filter(({ kind }) => kind === "told");
  const fallback =
    told.length === 1 && exits.at(-1) === told[0] && isBareOrder(told[0]?.label ?? "");
  const labelled = exits.map((exit) =>
    fallback && exit.kind === "told" ? { ...exit, label: "Otherwise" } : exit,
  );
  const options = labelled.map((exit) =>
    statement(
      "part",
      `option ${titled(exit.label)}${exit.condition ? ` if ${exit.condition}` : ""}`,
      bodyOf(exit.source.trim() === exit.label ? { ...exit, source: "" } : exit),
    ),
  );
  if (stays) options.push(statement("part", 'option "Otherwise"'));
  const choice = statement("choice", 'choice "What do you do?"', options);
  return [{ ...choice, isAlwaysOpen: stays || exits.some(({ condition }) => !condition) }];
}

const HAS_CONDITION =
  /\b(if|should|unless|otherwise|or|may|can|wish|want|prefer|rather)\b|^\W*to /i;

/** The ways out that a sentence gives, and whether it is nothing else. */
export function exitsIn(
  sentence: Paragraph,
  all: Link[],
  isTwine: boolean,
  condition?: string,
): { exits: Exit[]; isOnlyExit: boolean } {
  const { text, item } = sentence;
  const words = plain(text);
  const links = all.filter((link) => link.scene && (isTwine || !onlyRefers(words, link)));
  if (!links[0]) return { exits: [], isOnlyExit: false };
  const others = without(words, links);
  const isBare = !hasWords(others.replace(/\b(or|and)\b/gi, ""));
  const isOrder = !isTwine && (!!item || links.every(({ isCued }) => isCued));
  const isOffer = !!condition || links.length > 1 || !!item || HAS_CONDITION.test(others);
  // The words before a link are its option's, unless a condition already is.
  const isAllInOptions =
    (isOffer && !condition) || !hasWords(optionWords(words.slice(0, links[0].from), ""));
  const isOnlyExit =
    (isBare || (isOrder && isAllInOptions)) &&
    fitsTitle(words) &&
    !text.some((run) => run.url ?? run.braces);
  const exits = links.map(({ from, to, scene, isCued, sets }, index): Exit => {
    const own = words.slice(from, to);
    let label = own;
    if (index === 0 && condition) label = condition;
    else if (!isTwine && !isBare && isCued)
      label =
        optionWords(
          words.slice(links[index - 1]?.to ?? 0, from),
          words.slice(to, links[index + 1]?.from),
        ) || own;
    else if (!isTwine && item && links.length === 1) label = optionWords(words, "") || own;
    let kind: Exit["kind"] = isOrder || isBare ? "told" : "mentioned";
    if (isTwine || (isOffer && !/^(otherwise|if not$)/i.test(label))) kind = "offered";
    const source =
      isOnlyExit && index === 0 ? `${condition ? `${condition}, ` : ""}${sourceOf(sentence)}` : "";
    return { scene: scene as string, label, source, kind, sets };
  });
  return { exits, isOnlyExit };
}
