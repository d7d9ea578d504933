// "If they knock, …". Where a statement depends on it, the narrator is asked.
import { sourceOf } from "../../book/blocks.ts";
import { cut, firstSentence, plain, slice, trim, withLinksWhole } from "../../book/text.ts";
import { titled } from "../../draft/names.ts";
import { note, quoted, statement, statementsOf, todo } from "../../draft/nodes.ts";
import { AFTERMATH } from "../../wording/fights.ts";
import { wantedFor } from "../../wording/unread.ts";
import { askNarrator, type Place } from "./place.ts";
import { type Labelled, restOf, type Scene } from "./scene.ts";
import { isAloud, readParagraph } from "./sentences.ts";

const OTHERWISE = /^(otherwise|if not)$/i;
const PARTY_LOSES =
  /\b(you|heroes|party|characters) (are |is |all )?(defeated|dead|beaten|falls?)\b/i;

/** Puts the words of the condition back in front of what was made of their sentence. */
function keepLead(labelled: Labelled, inner: Place, isInExit: boolean): void {
  const lead = trim(slice(labelled.first.text, 0, labelled.length));
  const source = sourceOf({ ...labelled.first, text: lead });
  const start = inner.nodes.find(({ kind }) => kind !== "todo");
  const rest = plain(restOf(labelled, false).text);
  const isPlain = !lead.some((run) => run.url);
  if (
    start?.kind === "text" &&
    start.prose.kind === "paragraph" &&
    rest.startsWith(plain(start.prose.text).slice(0, 20))
  )
    start.prose = { ...labelled.first, text: [...lead, { text: " " }, ...start.prose.text] };
  else if (isInExit && isPlain && source === plain(lead)) return;
  else if (start?.kind === "comment" && isPlain) start.words = `“${source} ${start.words.slice(1)}`;
  else if (isPlain && inner.exits.length > 0) inner.nodes.unshift(...quoted(source));
  else inner.nodes.unshift(note({ ...labelled.first, text: lead }));
}

/** Moves what was read into a block of its own into the block around it. */
function adopt(scene: Scene, inner: Place, place: Place, condition: string | undefined): void {
  for (const node of inner.nodes.splice(0)) {
    if (node.kind === "text" && node.prose.kind === "paragraph")
      scene.addText(place, node.prose, node.isAloud);
    else place.nodes.push(node);
  }
  // Once the condition has its own way out, a later order is for those who do not take that.
  const isSpent = inner.exits[0]?.kind === "offered";
  for (const exit of inner.exits.splice(0))
    place.exits.push(
      condition && (exit.kind === "mentioned" || (exit.kind === "told" && !isSpent))
        ? { ...exit, kind: "offered", label: condition }
        : exit,
    );
  place.ending ??= inner.ending;
  Object.assign(inner, { nodes: place.nodes, ending: undefined });
  scene.combats.moved(place);
}

export function readCondition(scene: Scene, labelled: Labelled, place: Place): void {
  const words = plain(labelled.first.text);
  const condition = words
    .slice(0, labelled.length)
    .replace(/[\s,:.—–-]+$/, "")
    .replace(/^(but|however,) /i, "")
    .replace(/^[a-z]/, (letter) => letter.toUpperCase());
  // Play goes on after a combat only if it is won, so "If you win" asks nothing.
  const isAfterWin =
    scene.combats.hasBegun && AFTERMATH.test(words) && !PARTY_LOSES.test(condition);
  if (isAfterWin) scene.combats.close();
  const yes = statement("part", 'option "Yes"');
  const inner = scene.inner(place, yes);
  const hasRule = (): boolean => statementsOf(inner.nodes).length > 0 || !!inner.ending;
  const rest = { ...restOf(labelled, false), isMarked: false };
  const [own = [], later = []] = cut(rest.text, [firstSentence(withLinksWhole(rest.text)).length]);
  const aloud = isAloud(scene.book, labelled.first) || undefined;
  readParagraph(scene, { ...rest, text: own }, inner, {
    condition: isAfterWin ? undefined : condition,
    isAloud: aloud,
  });
  const [exit] = inner.exits;
  // Beside other ways out, the one after a win is an option like them.
  if (isAfterWin && exit?.kind === "told")
    Object.assign(exit, {
      label: condition,
      source: exit.source && `${condition}, ${exit.source}`,
    });
  const hasOwnRule = hasRule();
  const isInExit = !!exit?.source && (!isAfterWin || exit.kind === "told");
  readParagraph(scene, { ...rest, text: later, continues: true }, inner, { isAloud: aloud });
  scene.readParts(labelled.more, inner);
  keepLead(labelled, inner, isInExit);
  const wanted = wantedFor(condition);
  if (wanted && !inner.nodes.some(({ kind }) => kind === "todo")) inner.nodes.unshift(todo(wanted));

  const isOtherwise = OTHERWISE.test(condition);
  const last = place.nodes.at(-1);
  const no =
    isOtherwise &&
    last?.kind === "statement" &&
    last.line.startsWith("narrator choice") &&
    statementsOf(last.body)[1];
  const isSure = isAfterWin || (isOtherwise && place.exits.length > 0);
  if (hasRule()) scene.offerExits(place);
  if (no && no.body.length === 0) no.body = inner.nodes;
  else if (!hasRule() || isSure)
    adopt(scene, inner, place, isSure || isOtherwise ? undefined : condition);
  else {
    if (inner.exits.length === 1)
      inner.exits = inner.exits.map((exit) => ({ ...exit, kind: "told" }));
    if (!hasOwnRule && later.length > 0)
      place.nodes.push(
        todo("The rest of the paragraph now depends on its “if”. Move out what always happens."),
      );
    place.nodes.push(askNarrator(titled(`${condition}…`), yes));
  }
}
