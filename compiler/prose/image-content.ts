import { attempt } from "es-toolkit";
import { imageSize } from "image-size";
import type { Span } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Context } from "../context.ts";
import { decode } from "../decode.ts";
import { resolvePath } from "../paths.ts";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
/** Browsers tell these apart by their content, so any of their endings will do. */
const SHOWN_TYPES = ["png", "jpg", "gif", "webp", "avif", "bmp", "ico"];

function isShown(path: string, content: Uint8Array): boolean {
  if (/\.svg$/i.test(path)) return decode(content).text.includes(SVG_NAMESPACE);
  const [, found] = attempt(() => imageSize(content));
  return SHOWN_TYPES.includes(found?.type ?? "");
}

/** Warns if a picture that is there would stay blank, or be slow to load. */
export function warnOfContent({ entry, host, report }: Context, path: string, at: Span): void {
  const file = host.readImage?.(resolvePath(entry, path));
  if (file === undefined || (typeof file === "object" && "failure" in file)) return;
  const content = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (!isShown(path, content)) report("damaged-image", at, path);
  else if (content.length > LIMITS.lightImageBytes) report("heavy-image", at, path, content.length);
}
