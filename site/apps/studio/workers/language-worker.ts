// The language server, in a worker. Every script of the project is an open document.
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
} from "vscode-languageserver/browser";
import { memoryHost } from "../../../../compiler/host.ts";
import { serve } from "../../../../editor/server/server.ts";
import { fileAt, OTHER_FILES, type OtherFiles, uriOf } from "../writing/protocol.ts";

const scope = globalThis as unknown as Worker;
const connection = createConnection(
  new BrowserMessageReader(scope),
  new BrowserMessageWriter(scope),
);

let others: OtherFiles = {};
let host = memoryHost(others);
connection.onNotification(OTHER_FILES, (params: { files: OtherFiles }) => {
  others = params.files;
  host = memoryHost(others);
});

serve(connection, () => ({
  fileAt,
  uriOf,
  hostFor: () => host,
  stamp: (path) => (Object.hasOwn(others, path) ? `+${others[path]}` : ""),
  near: () => [],
  clearListings: () => {},
}));
