import { storedParts } from "../../ir/stored.ts";
import { mountTable } from "../table/mount.tsx";
import {
  onNewerVersion,
  pinVersion,
  switchVersion,
  unpinVersion,
} from "../table/offline/updates.ts";
import { pageData } from "../table/page-data.ts";
import { namespaceOf } from "../table/storage/keys.ts";
import { storedGames } from "../table/storage/shelf.ts";
import "../table/styles/whole-page.css";

const { adventure, root } = pageData();
const namespace = namespaceOf(root, adventure.id);
let pinned: boolean | undefined;

/** The site stays on this version for as long as any of its games is unfinished. */
function pinWhile(playing: boolean): void {
  const wanted = playing || storedGames(namespace).some(({ ended }) => !ended);
  if (wanted !== pinned) void (wanted ? pinVersion() : unpinVersion());
  pinned = wanted;
}

const table = mountTable(document.getElementById("app") ?? document.body, {
  adventure,
  parts: storedParts,
  root,
  namespace,
  page: true,
  screen: `${root}screen.html`,
  cover: `${root}index.html`,
  onChange: (session) => pinWhile(session !== null && session.game.question.kind !== "ended"),
});
// For the tools that `tableread dev` adds to the page.
Object.assign(pageData(), { table });
onNewerVersion(() => table.offerUpdate(() => void switchVersion()));
