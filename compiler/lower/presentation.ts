import type { Syntax } from "../../grammar/forms/index.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Presentation } from "../../ir/presentation.ts";
import type { Context } from "../context.ts";
import { resolveImage } from "../prose/links.ts";
import { lowerDescription } from "../prose/passage.ts";
import { linesOf } from "./lines.ts";
import { checkRange } from "./party-sizes.ts";
import { lowerStyle } from "./style.ts";

const COLOUR = /^#([\da-f]{3}){1,2}$/i;
const LASTS = { min: 1, max: 999 };
/** A longer one gives a QR code that is too fine to scan. */
const MAX_ADDRESS = 300;

/** The URL of the folder that an address names, or null if it names none on the web. */
function folderAt(address: string): string | null {
  if (!/^https?:\/\/[^\s/@?#]+(\/[^\s?#]*)?$/i.test(address)) return null;
  try {
    const { href } = new URL(address);
    const folder = href.replace(/\/index\.html$/, "").replace(/\/?$/, "/");
    return folder.length > MAX_ADDRESS ? null : folder;
  } catch {
    return null;
  }
}

function lowerAddress(context: Context, typed: Token): string {
  const folder = folderAt(typed.value);
  if (folder === null) context.report("bad-address", typed, typed.value, MAX_ADDRESS);
  return folder ?? typed.value;
}

function lowerLine(context: Context, line: Line, syntax: Syntax): Presentation | null {
  switch (syntax.kind) {
    case "cover":
      return {
        cover: { kind: "image", path: resolveImage(context, syntax.path.value, syntax.path) },
      };
    case "theme":
      return { theme: syntax.theme };
    case "colour":
      if (!COLOUR.test(syntax.text.value))
        context.report("bad-colour", syntax.text, syntax.text.value);
      return { colour: syntax.text.value.toLowerCase() };
    case "style":
      return { style: lowerStyle(context, syntax.path) };
    case "lasts": {
      const range = checkRange(context, syntax.range, LASTS, `The number of ${syntax.unit}`, line);
      return { lasts: { ...range, unit: syntax.unit } };
    }
    case "licence":
      return { licence: syntax.text.value };
    case "credits":
      if (line.children.length === 0) context.reportStructure("empty-credits", line);
      return { credits: lowerDescription(context, line, {}) };
    case "address":
      return { address: lowerAddress(context, syntax.text) };
    default:
      return null;
  }
}

/** What the lines under `adventure` say about its look and its front page. */
export function lowerPresentation(context: Context, parent: Line): Presentation {
  const presentation: Presentation = {};
  const seen = new Set<string>();
  for (const [line, syntax] of linesOf(context, parent)) {
    const said = lowerLine(context, line, syntax);
    if (said) context.once(seen, syntax.kind, line);
    Object.assign(presentation, said);
  }
  return presentation;
}
