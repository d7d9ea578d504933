// The language server, in a worker. Every script of the project is an open document.
import { omit } from "es-toolkit";
import {
  AbstractMessageReader,
  BrowserMessageWriter,
  createConnection,
  type DataCallback,
  type Disposable,
  type Message,
} from "vscode-languageserver/browser";
import { memoryHost } from "../../../../compiler/host.ts";
import { serve } from "../../../../editor/server/server.ts";
import { fileAt, OTHER_FILES, type OtherFiles, uriOf } from "../writing/protocol.ts";

/** Messages come in batches, so that a project is never checked with only some of its files. */
class BatchReader extends AbstractMessageReader {
  listen(receive: DataCallback): Disposable {
    onmessage = ({ data }: MessageEvent<Message[]>) => data.forEach((message) => receive(message));
    return { dispose: () => (onmessage = null) };
  }
}

const writer = new BrowserMessageWriter(globalThis as unknown as Worker);
const connection = createConnection(new BatchReader(), writer);

let others: OtherFiles = {};
let host = memoryHost(others);
connection.onNotification(OTHER_FILES, (params: { files: OtherFiles }) => {
  others = params.files;
  host = memoryHost(others);
});

serve(connection, () => ({
  fileAt,
  uriOf,
  // The pictures' bytes are not sent here.
  hostFor: () => omit(host, ["readImage"]),
  stamp: (path) => (Object.hasOwn(others, path) ? `+${others[path]}` : ""),
  near: () => [],
  clearListings: () => {},
}));
