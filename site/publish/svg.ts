// An SVG file runs no script as a picture, but would if it were opened by itself, with the site's rights.
import { strFromU8 } from "fflate";
import { SaxesParser, type SaxesTagNS } from "saxes";

const SVG = "http://www.w3.org/2000/svg";
const ACTIVE_NAMESPACES = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"];
const HARMLESS_ADDRESS = /^(#|data:image\/(png|jpeg|gif|webp)[;,])/;
const SIZING = ["width", "height", "viewBox"];

function canAct({ local, uri, attributes }: SaxesTagNS): boolean {
  return (
    ["script", "handler"].includes(local) ||
    ACTIVE_NAMESPACES.includes(uri) ||
    Object.values(attributes).some(
      ({ local, value }) =>
        local.startsWith("on") ||
        (local === "href" && !HARMLESS_ADDRESS.test(value)) ||
        (local === "attributeName" && /href|^\s*on/.test(value)),
    )
  );
}

/** Whether a file is known to hold nothing but a drawing, and its outermost element. */
function inspect(file: Uint8Array): { isPlain: boolean; root?: SaxesTagNS } {
  const found: ReturnType<typeof inspect> = { isPlain: true };
  const parser = new SaxesParser({ xmlns: true });
  const doubt = (isDoubtful = true): void => void (found.isPlain &&= !isDoubtful);
  parser.on("error", () => doubt());
  parser.on("processinginstruction", () => doubt());
  parser.on("doctype", (text) => doubt(text.includes("[")));
  parser.on("xmldecl", ({ encoding = "utf-8" }) => doubt(encoding.toLowerCase() !== "utf-8"));
  parser.on("opentag", (tag) => {
    found.root ??= tag;
    doubt(canAct(tag));
  });
  parser.write(new TextDecoder().decode(file)).close();
  return found;
}

/** The file itself if it is a plain drawing, or else one that shows it as a picture. */
export function withoutScripts(file: Uint8Array): Uint8Array {
  const { isPlain, root } = inspect(file);
  if (isPlain) return file;
  const values = SIZING.map((name) => root?.attributes[name]?.value ?? "");
  const sizing = SIZING.flatMap((name, at) =>
    /^[\w\s.,%+-]+$/.test(values[at] ?? "") ? ` ${name}="${values[at]}"` : [],
  );
  const [x = 0, y = 0] = (values[2] ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const data = btoa(strFromU8(file, true));
  const image = `<image x="${x}" y="${y}" width="100%" height="100%" href="data:image/svg+xml;base64,${data}"/>`;
  return new TextEncoder().encode(`<svg xmlns="${SVG}"${sizing.join("")}>${image}</svg>`);
}
