import { closerOf, findClosingQuote, unquote } from "../../../../grammar/quotes.ts";
import { uniqueName } from "../../../storage/keys.ts";
import { slugOf } from "./files.ts";

/** The `adventure` or `saga` line of a main script. */
export interface Header {
  /** The offset just after the keyword. */
  idAt: number;
  id: string | undefined;
  title: string | undefined;
}

export function headerOf(text: string): Header | null {
  const found =
    /^(adventure|saga)(?![\p{L}\p{N}_-])[^\S\n]*([\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*)?(.*)/imu.exec(
      text,
    );
  if (!found) return null;
  const [, keyword = "", id, typed = ""] = found;
  const rest = typed.trimStart();
  const end = closerOf(rest.charAt(0)) ? findClosingQuote(rest, 0) : -1;
  const title = end > 1 ? unquote(rest.slice(0, end + 1)) : undefined;
  return { idAt: found.index + keyword.length, id, title };
}

/** It ends in random letters, so that two adventures on one site never share saved games. */
export function newId(title: string): string {
  return `${slugOf(title, "adventure")}-${uniqueName().slice(-6)}`;
}

/** The script with its id stated. A project has no folder whose name could stand in for it. */
export function withId(text: string, id?: string): string {
  const header = headerOf(text);
  if (!header || header.id) return text;
  const stated = id ?? newId(header.title ?? "");
  return `${text.slice(0, header.idAt)} ${stated}${text.slice(header.idAt)}`;
}

/** The id that the command gives a script that states none, if that can be written as an id. */
export function impliedId(entry: string, folder: string): string | undefined {
  const [file = "", parent = folder] = entry
    .replace(/\.adv$/i, "")
    .split("/")
    .reverse();
  const id = (/^(adventure|saga)$/i.test(file) ? parent : file)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-")
    .replace(/^-|-$/g, "");
  return /^\p{L}/u.test(id) ? id : undefined;
}
