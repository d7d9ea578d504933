import type { Span } from "../../diagnostics/diagnostic.ts";
import { either } from "../../diagnostics/wording.ts";
import type { Context } from "../context.ts";
import type { ReadFailure } from "../host.ts";
import { warnOfLetterCase } from "../letter-case.ts";
import { resolvePath, isAbsolute, withinFolderOf } from "../paths.ts";
import { warnOfContent } from "./image-content.ts";

const IMAGE_ENDINGS = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg"];
const WEB = /^(https?|mailto):/i;
/** The pages that `build` makes, of this adventure or of one beside it. */
const SITE_PAGE =
  /^(\.\/|\.\.\/([^/]+\/)?)?((book|heroes|print)(\/([^/]+\.html)?)?|(index|play|screen|campaign)\.html|licences\.txt)?$/;

export function unescaped(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

interface Located {
  /** From the adventure's folder. */
  path: string;
  failure: ReadFailure["failure"] | undefined;
}

/** Looks for a file by the path that was typed in the script `file`. */
export function locate({ entry, host, images }: Context, typed: string, file: string): Located {
  const full = resolvePath(file, typed);
  const path = isAbsolute(typed) ? null : withinFolderOf(entry, full);
  if (path === null) return { path: typed, failure: "outside" };
  return { path, failure: images.has(path) ? undefined : host.checkImage?.(full)?.failure };
}

export function publish(context: Context, path: string, at: Span): string {
  const { images, entry, host, report } = context;
  if (!images.has(path)) warnOfLetterCase(host, resolvePath(entry, path), path, at, report);
  images.add(path);
  return path;
}

export const isImage = (path: string): boolean =>
  IMAGE_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending));

/** The picture's path from the adventure's folder. */
export function resolveImage(context: Context, url: string, at: Span): string {
  const typed = unescaped(url);
  const { path, failure } = locate(context, typed, at.file);
  if (failure === "outside") context.report("image-outside", at, typed);
  else if (!isImage(path)) context.report("not-an-image", at, typed, either(IMAGE_ENDINGS));
  else if (failure === "too-large") context.report("image-too-large", at, typed);
  else if (failure) context.report("missing-image", at, typed);
  else if (!context.images.has(path)) warnOfContent(context, publish(context, path, at), at);
  return path;
}

/** If a link leads to a file of the author's, that file's path from the adventure's folder. */
export function resolveLink(context: Context, url: string, at: Span): string | null {
  // Browsers skip white space and control characters when they look for the scheme.
  const seen = url.replace(/[\s\p{Cc}]/gu, "");
  if (/^([^/?#]*:|[\\/]{2})/.test(seen)) {
    if (!WEB.test(seen)) context.report("bad-link", at, url);
    return null;
  }
  const typed = unescaped(url.replace(/[?#].*/s, ""));
  if (SITE_PAGE.test(typed)) return null;
  const { path, failure } = locate(context, typed, at.file);
  const isHidden = /(^|\/)\./.test(path);
  if (failure === undefined && !isHidden) return publish(context, path, at);
  context.report("broken-link", at, typed, failure ?? "hidden");
  return null;
}

/** Whether an address is of a file that is there, or for a link, whether it looks like any address. */
export function leadsSomewhere(
  context: Context,
  address: string,
  isPicture: boolean,
  at: Span,
): boolean {
  if (/[<>]/.test(address)) return false;
  if (!isPicture) return WEB.test(address) || /^[^:]*[^:\s.]\.[a-z][a-z\d]{1,3}$/i.test(address);
  const { path, failure } = locate(context, unescaped(address), at.file);
  return failure === undefined && isImage(path);
}
