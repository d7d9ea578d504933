import { isAbsolute, relative, resolve, sep } from "node:path";

/**
 * The folder that the command was typed in. `npm run tableread` in a checkout goes back there
 * before it starts the program; INIT_CWD is not read here, since other packages' scripts set it too.
 */
export const TYPED_IN = process.cwd();

export function isBeneath(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as the compiler is given it and as messages show it: relative, with forward slashes. */
export function shownPath(path: string): string {
  return relative(TYPED_IN, resolve(TYPED_IN, path)).replaceAll(sep, "/") || ".";
}

/** The path by which one file would `use` another. */
export function wayBetween(from: string, to: string): string {
  return relative(resolve(TYPED_IN, from, ".."), resolve(TYPED_IN, to)).replaceAll(sep, "/");
}
