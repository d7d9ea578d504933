import type { FileAddresses } from "../file-addresses.ts";
import { WORDS } from "../words.ts";
import { writeFrame } from "../write-frame.ts";
import type { GameFrame } from "./frame.ts";

/** The built files of the frame's page, in the order of their loading. */
export const FRAME_FILES = ["page.css", "game-frame.css", "page.js", "game-frame.js"];

export async function openGameFrame(
  frame: HTMLIFrameElement,
  { urls }: FileAddresses,
): Promise<GameFrame> {
  const page = document.implementation.createHTMLDocument(WORDS.play.frame);
  page.documentElement.lang = "en";
  page.body.append(Object.assign(page.createElement("div"), { id: "app" }));
  for (const name of FRAME_FILES) {
    const url = urls.get(name);
    if (name.endsWith(".css"))
      page.head.append(Object.assign(page.createElement("link"), { rel: "stylesheet", href: url }));
    else page.body.append(Object.assign(page.createElement("script"), { src: url }));
  }
  const view = await writeFrame(frame, page, urls);
  return (view as Window & { gameFrame: GameFrame }).gameFrame;
}
