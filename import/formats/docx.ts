import { strFromU8, strToU8, type Unzipped, zipSync } from "fflate";
import mammoth from "mammoth";
import type { Book } from "../book/blocks.ts";
import { printable } from "../book/text.ts";
import { checkLength, ImportError } from "../refusal.ts";
import { unpack } from "./archive.ts";
import { readWithNotes } from "./docx-notes.ts";

const BOXED = "TablereadBoxed";
const BORDER = /<w:(?:left|start) [^<>]{0,200}w:val="(?!nil|none)/;
const SHADING = /<w:shd [^<>]{0,200}w:fill="(?!auto|ffffff)/i;
const ALOUD_STYLE = /<w:name w:val="[^"]{0,40}(quot|block ?text|aloud|box|descriptive)/i;
const ASIDE_STYLE = /<w:name w:val="[^"]{0,40}(sidebar|aside|\bnote|stat ?block)/i;
const OTHER_STYLE = /<w:name w:val="(heading|title|subtitle|caption|normal|toc|list)/i;

const before = (xml: string, tag: string): string => xml.split(tag, 1)[0] ?? "";

/** Whether these properties of a paragraph draw a box around it. */
function drawsBox(xml: string): boolean {
  const own = before(before(xml, "</w:pPr>"), "<w:rPr>");
  return BORDER.test(own) || SHADING.test(own);
}

/** Mammoth reads no borders or shading, so paragraphs that have them are given a style. */
function withBoxesStyled(document: string): string {
  const parts = document.split("<w:pPr>").map((part, index) => {
    if (index === 0 || !drawsBox(part) || /^\s*<w:pStyle w:val="(heading|title)/i.test(part))
      return part;
    return `<w:pStyle w:val="${BOXED}"/>${part}`;
  });
  return parts.join("<w:pPr>");
}

/** Mammoth's rules for the document's own styles, by their names and their looks. */
function styleMapOf(styles: string): string[] {
  const own = styles.split("<w:style ").flatMap((style) => {
    const id = /w:styleId="([a-z][\w-]*)"/i.exec(style)?.[1];
    const isItalic = /<w:i( w:val="(1|true)")? ?\/>/.test(style);
    if (id === undefined || OTHER_STYLE.test(style)) return [];
    if (style.includes('w:type="character"')) return isItalic ? `r.${id} => em` : [];
    const level = /<w:outlineLvl w:val="([0-5])"/.exec(style)?.[1];
    if (level) return `p.${id} => h${Number(level) + 1}:fresh`;
    if (ASIDE_STYLE.test(style)) return `p.${id} => aside > p:fresh`;
    const isAloud = isItalic || ALOUD_STYLE.test(style) || drawsBox(style);
    return isAloud ? `p.${id} => blockquote > p:fresh` : [];
  });
  return [
    "p[style-name='Title'] => h1.title:fresh",
    "comment-reference => sup",
    `p.${BOXED} => blockquote > p:fresh`,
    ...own.slice(0, 200),
  ];
}

async function convert(files: Unzipped, document: string): Promise<Book> {
  const xml = (name: string): string => strFromU8(files[name] ?? new Uint8Array());
  const boxed = strToU8(withBoxesStyled(xml(document)));
  // Mammoth is given only what was unpacked within the limits.
  const archive = zipSync({ ...files, [document]: boxed }, { level: 0, mtime: "2000-01-01" });
  const pictures = new Map<string, Uint8Array>();
  let count = 0;
  const { value } = await mammoth.convertToHtml(
    // Its build for Node reads the one field, and its build for browsers the other.
    { buffer: archive, arrayBuffer: archive } as unknown as { arrayBuffer: ArrayBuffer },
    {
      styleMap: styleMapOf(xml("word/styles.xml")),
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      convertImage: mammoth.images.imgElement(async (image) => {
        const src = `embedded:picture-${++count}.${image.contentType?.split(/[/+]/)[1]}`;
        const bytes = await image.readAsArrayBuffer().catch(() => null);
        if (bytes) pictures.set(src, new Uint8Array(bytes));
        return { src };
      }),
    },
  );
  checkLength(value.length / 2);
  return { ...readWithNotes(printable(value)), pictures };
}

export async function readDocx(bytes: Uint8Array): Promise<Book> {
  try {
    const files = unpack(bytes);
    const document = Object.keys(files).find((name) => /^word\/document\d*\.xml$/.test(name));
    if (document) return await convert(files, document);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      "It is damaged, or only a part of it is there.",
      "Open it in your word processor, and save it again as .docx.",
    );
  }
  throw new ImportError(
    "It is an archive with no Word document in it, such as an .odt, .epub or .zip file.",
    "Save the book as .docx, or unpack the archive and import the book that is in it.",
  );
}
