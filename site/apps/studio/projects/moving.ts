import { resolvePath } from "../../../../compiler/paths.ts";
import type { Content } from "../../../publish/files.ts";
import { type Files, isScript, pathFrom } from "./files.ts";

/** A path in quotes after the word that takes it, or in the brackets of a link or a picture. */
const NAMED_PATH = /(^[ \t]*(?:use|picture|cover|style|adventure) +"|\]\(<?)([^"()<>\n]+)/gim;

/** The changes that give a file another path, in the scripts that name it too. */
export function withFileMoved(
  files: Files,
  from: string,
  to: string,
): Map<string, Content | undefined> {
  const changes = new Map([
    [from, undefined],
    [to, files.get(from)],
  ]);
  const moved = (path: string): string => (path === from ? to : path);
  for (const [script, text] of files) {
    if (!isScript(script) || typeof text !== "string") continue;
    const rewritten = text.replace(NAMED_PATH, (whole, lead: string, typed: string) => {
      const target = resolvePath(script, typed);
      if (!files.has(target) || (script !== from && target !== from)) return whole;
      const path = pathFrom(moved(script), moved(target));
      return lead + (lead === "](" && /\s/.test(path) ? `<${path}>` : path);
    });
    if (rewritten !== text) changes.set(moved(script), rewritten);
  }
  return changes;
}
