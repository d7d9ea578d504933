import type { StudioData, StudioParts } from "../../publish/studio.ts";
import { pageData } from "../../ui/page-data.ts";
import { WORDS } from "./words.ts";

/** Loads a part as a script, which unlike `fetch` also works from disk. */
export async function loadPart<Name extends keyof StudioParts>(
  name: Name,
): Promise<StudioParts[Name]> {
  const data = pageData<StudioData>();
  if (!(name in data)) {
    const script = document.createElement("script");
    script.src = data.assets[`${name}.js`] ?? "";
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const part = (data as Partial<StudioParts>)[name];
  if (part === undefined) throw new Error(WORDS.notLoaded);
  return part;
}

const workerUrls = new Map<string, string>();

/** A worker is made from its source, since a page opened from disk cannot load one by its URL. */
export async function startWorker(name: "languageWorker" | "openingWorker"): Promise<Worker> {
  const source = await loadPart(name);
  const url =
    workerUrls.get(name) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  workerUrls.set(name, url);
  return new Worker(url, { name });
}
