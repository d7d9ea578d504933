import type { Block, Section, Story } from "../../book/blocks.ts";
import type { Passage, TwineFile } from "./files.ts";
import { allMarkup, parseMarkup } from "./markup.ts";
import { PassageReader, unread } from "./passage.ts";
import { Variables } from "./variables.ts";

const SPECIAL_NAME =
  /^(Story(Author|Banner|Caption|Menu|Subtitle|Interface|DisplayTitle|Settings|Share)|Passage(Header|Footer|Ready|Done))$/;
const SPECIAL_TAG = /^(header|footer|widget|Twine\.private|script)$/;

const isSetup = ({ name, tags }: Passage): boolean =>
  name === "StoryInit" || tags.includes("startup") || tags.includes("init");
const isSpecial = ({ name, tags }: Passage): boolean =>
  SPECIAL_NAME.test(name) || tags.some((tag) => SPECIAL_TAG.test(tag));

export function readStory({ title, start, format, passages }: TwineFile): Story {
  const parsed = passages
    .filter(({ tags }) => !tags.includes("stylesheet"))
    .map((passage) => ({
      ...passage,
      markup: passage.tags.includes("script") ? [] : parseMarkup(passage.text),
    }));
  const variables = new Variables(
    allMarkup(parsed.flatMap(({ markup }) => markup)).flatMap((node) => {
      if (node.kind === "link") return node.setter || [];
      return node.kind === "macro" && /^(set|put)$/.test(node.name) ? node.argument : [];
    }),
  );
  const sectionOf = ({ name, tags, text, markup }: (typeof parsed)[number]): Section => ({
    title: name,
    depth: 1,
    anchors: [],
    blocks: tags.includes("script")
      ? [unread(text, "JavaScript is not carried over. Write what it does, or remove it.")]
      : new PassageReader(variables).read(markup),
  });

  const played = parsed.filter((passage) => !isSpecial(passage) && !isSetup(passage));
  const named = played.find(({ name }) => name === (start ?? "Start"));
  const first = named ?? played[0];
  const scenes = [...(first ? [first] : []), ...played.filter((one) => one !== first)].map(
    sectionOf,
  );
  if (!named)
    scenes[0]?.blocks.unshift(
      unread("", "The story names no start. Check that this passage is the first."),
    );
  if (!/^(harlowe|sugarcube|$)/i.test(format))
    scenes[0]?.blocks.unshift(
      unread("", `Of ${format}, only links are understood. Look for its code in the text.`),
    );
  const setup = parsed.filter(isSetup).map(sectionOf);
  if (setup[0] && first) {
    const jump: Block = { kind: "macro", source: "", lines: [], goTo: first.name };
    const names = setup
      .slice(1)
      .map(({ title }): Block => ({ kind: "macro", source: title, lines: [] }));
    scenes.unshift({
      ...setup[0],
      blocks: [...names, ...setup.flatMap(({ blocks }) => blocks), jump],
    });
  }
  return {
    title,
    passages: first ? scenes : setup,
    extras: parsed.filter((passage) => isSpecial(passage) && !isSetup(passage)).map(sectionOf),
    declarations: variables.declarations(),
  };
}
