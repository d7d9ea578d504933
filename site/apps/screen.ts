import { pageData, type ScreenData } from "../table/page-data.ts";
import { mountScreen } from "../table/screen/mount.tsx";
import { namespaceOf } from "../table/storage/keys.ts";
import "../table/styles/whole-page.css";

const { adventure, root } = pageData<ScreenData>();
mountScreen(document.getElementById("app") ?? document.body, {
  ...adventure,
  root,
  namespace: namespaceOf(root, adventure.id),
});
