// Tells a file's format, by its content before its name.
import { decode } from "../../compiler/decode.ts";
import { normalised } from "../../grammar/lexer.ts";
import type { Book } from "../book/blocks.ts";
import { printable } from "../book/text.ts";
import { BOOK_LIMITS } from "../limits.ts";
import { checkLength, ImportError, pastLimit } from "../refusal.ts";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { takeFootnotes } from "./markdown-notes.ts";
import { readPlainText } from "./plain-text.ts";
import { readPublished, readTwee } from "./twine/files.ts";
import { readStory } from "./twine/story.ts";

const SAVE_AS = "Open it in your word processor, and save it as .docx.";
const REFUSED: [start: string, message: string, hint: string][] = [
  [
    "%PDF-",
    "It is a PDF, which holds pages and not paragraphs.",
    "Import the document that it was made from, or copy its text into a .txt file.",
  ],
  ["\xd0\xcf\x11\xe0", "It is an old .doc file, or a Word file with a password.", SAVE_AS],
  ["{\\rtf", "It is an RTF file.", SAVE_AS],
];
const DATA_ADDRESS = /data:image\/([a-z]{3,4})(?:\+xml)?;base64,([a-z\d+/]+={0,2})/gi;

function textOf(bytes: Uint8Array): string {
  const { text, invalidAt } = decode(bytes);
  if (invalidAt < 0) return printable(text).replace(/.+/g, (line) => normalised(line, line));
  throw new ImportError(
    `It is not a .docx file, and line ${text.slice(0, invalidAt).split("\n").length} is not UTF-8 text.`,
    "If it is text, choose Save As in your editor, and pick the encoding UTF-8.",
  );
}

/** Takes out the pictures that are written into the text, as Google Docs and Twine do. */
function withoutData(text: string, pictures: Map<string, Uint8Array>): string {
  return text.replace(DATA_ADDRESS, (_, ending: string, data: string) => {
    const address = `embedded:picture-${pictures.size + 1}.${ending}`;
    const digits = data.replaceAll("=", "");
    const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
    pictures.set(
      address,
      new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)),
    );
    return address;
  });
}

function readText(name: string, text: string): Book {
  const published = readPublished(text);
  if (published) return { story: readStory(published) };
  checkLength(text.length);
  const isMarkdown = /\.(md|markdown)$/i.test(name);
  if (/\.(twee\d?|tw)$/i.test(name) || (!isMarkdown && /^::(?!:) ?\S/.test(text.trimStart())))
    return { story: readStory(readTwee(text)) };
  if (/\.x?html?$/i.test(name)) return { blocks: readHtml(text) };
  const { text: body, footnotes } = takeFootnotes(text);
  const blocks = isMarkdown ? readMarkdown(body) : readPlainText(body);
  // A file of nothing but footnotes has them as its text.
  if (blocks.length === 0) return { blocks: footnotes.flatMap(readMarkdown) };
  return { blocks, footnotes: footnotes.map(readMarkdown) };
}

export async function readBook(name: string, bytes: Uint8Array): Promise<Book> {
  if (bytes.length > BOOK_LIMITS.fileBytes) throw pastLimit(BOOK_LIMITS.fileBytes, "bytes");
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  for (const [signature, message, hint] of REFUSED)
    if (start.startsWith(signature)) throw new ImportError(message, hint);
  if (start.startsWith("PK\x03\x04")) return (await import("./docx.ts")).readDocx(bytes);
  if (/\.adv$/i.test(name))
    throw new ImportError("It is a Tableread script already.", "Run tableread check on it.");
  const pictures = new Map<string, Uint8Array>();
  return { ...readText(name, withoutData(textOf(bytes), pictures)), pictures };
}
