import { storedParts } from "../../ir/stored.ts";
import { mountTable } from "../table/mount.tsx";
import { pinWhile } from "../table/offline/pin.ts";
import { onNewerVersion, switchVersion } from "../table/offline/updates.ts";
import { pageData } from "../table/page-data.ts";
import { namespaceOf } from "../table/storage/keys.ts";
import "../table/styles/whole-page.css";

const { adventure, root } = pageData();
const namespace = namespaceOf(root, adventure.id);

const table = mountTable(document.getElementById("app") ?? document.body, {
  adventure,
  parts: storedParts,
  root,
  namespace,
  page: true,
  screen: `${root}screen.html`,
  cover: `${root}index.html`,
  onChange: (session) =>
    pinWhile(namespace, session !== null && session.game.question.kind !== "ended"),
});
// For the tools that `tableread dev` adds to the page.
Object.assign(pageData(), { table });
onNewerVersion(() => table.offerUpdate(() => void switchVersion()));
