// The passages of a Twee 3 file, or of a story that Twine 2 has published.
import { printable } from "../../book/text.ts";
import { checkLength, ImportError } from "../../refusal.ts";
import { elementsIn, parseHtml, textIn } from "../html.ts";

export interface Passage {
  name: string;
  tags: string[];
  text: string;
}

export interface TwineFile {
  title: string;
  /** The name of the first passage, if the file gives it. */
  start: string | undefined;
  /** Such as "Harlowe", or "" if the file does not say. */
  format: string;
  passages: Passage[];
}

/** The name, up to the tags or the position. A backslash makes any character a part of it. */
const HEADER = /^((?:\\.|[^\\[{])*)(?:\[([^\]]*)\])?/;

export function readTwee(source: string): TwineFile {
  const [preface = "", ...parts] = source.split(/^::/m);
  const all = parts.map((part): Passage => {
    const [header = ""] = part.split("\n", 1);
    const [, name = "", tags = ""] = HEADER.exec(header.slice(0, 2000)) ?? [];
    return {
      name: name.trim().replace(/\\(.)/g, "$1"),
      tags: tags.split(" "),
      text: part.slice(header.length).trim(),
    };
  });
  if (preface.trim()) all.push({ name: "Preface", tags: ["Twine.private"], text: preface });
  const textOf = (wanted: string): string => all.find(({ name }) => name === wanted)?.text ?? "";
  const start = /"start"\s*:\s*"((?:\\.|[^"\\]){1,500})"/.exec(textOf("StoryData"))?.[1];
  return {
    title: textOf("StoryTitle"),
    format: /"format"\s*:\s*"([^"]{1,50})"/.exec(textOf("StoryData"))?.[1] ?? "",
    start: start?.replace(/\\(["\\/])/g, "$1"),
    passages: all.filter(({ name }) => name !== "StoryData" && name !== "StoryTitle"),
  };
}

/** Null if this is no published story. Only its data is parsed, and not the program around that. */
export function readPublished(html: string): TwineFile | null {
  const first = html.search(/<tw-passagedata [^<>]{0,2000}\bpid="\d/);
  const from = first < 0 ? -1 : html.lastIndexOf("<tw-storydata", first);
  if (from < 0 && /<div id="store-?area"/i.test(html))
    throw new ImportError(
      "It was published by Twine 1.",
      "Export it from Twine as Twee source code, and import that.",
    );
  if (from < 0) return null;
  const end = html.indexOf("</tw-storydata>", first);
  if (end < 0 || /<tw-passagedata [^<>]{0,2000}\bpid="\d/.test(html.slice(end)))
    throw new ImportError(
      end < 0 ? "Its story is cut short." : "It is an archive of several Twine stories.",
      "In Twine, open the story and choose Build, then Publish to File.",
    );
  checkLength(end - first);
  const opening = html.slice(from, html.indexOf(">", from) + 1);
  const [story] = elementsIn(parseHtml(opening + html.slice(first, end)), /^tw-storydata$/);
  if (!story) return null;
  const elements = elementsIn(story, /^tw-passagedata$/);
  const start = elements.find(({ properties }) => properties.pid === story.properties.startnode);
  const passages = elements.map((element) => ({
    name: String(element.properties.name ?? ""),
    tags: String(element.properties.tags ?? "").split(" "),
    text: printable(textIn(element)),
  }));
  const script = /<script [^<>]{0,200}twine-user-script[^<>]{0,200}>/.exec(html.slice(from, first));
  if (script) {
    const [text = ""] = html
      .slice(from + script.index + script[0].length, first)
      .split("</script>");
    if (text.trim()) passages.push({ name: "Story JavaScript", tags: ["script"], text });
  }
  return {
    title: String(story.properties.name ?? ""),
    format: String(story.properties.format ?? ""),
    start: start && String(start.properties.name),
    passages,
  };
}
