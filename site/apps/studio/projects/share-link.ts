import { strFromU8, strToU8 } from "fflate";
import { zipSite } from "../../../publish/zip.ts";
import type { Files } from "./files.ts";

export const SHARED = "#script=";

/** An address whose fragment is the project's zip. Null unless the project is text alone. */
export function shareLink(files: Files): string | null {
  if ([...files.values()].some((content) => typeof content !== "string")) return null;
  const binary = strFromU8(zipSite(new Map(files)), true);
  const digits = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(SHARED + digits, location.href).href;
}

/** Throws if the fragment is not base64. */
export function zipIn(fragment: string): Uint8Array {
  const binary = atob(fragment.slice(SHARED.length).replaceAll("-", "+").replaceAll("_", "/"));
  return strToU8(binary, true);
}
