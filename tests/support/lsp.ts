import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  createMessageConnection,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver-protocol/node";
import { ROOT } from "../../scripts/fresh.ts";

const COMMAND = [process.execPath, join(ROOT, "cli/bin.js"), "lsp", "--stdio"];

/** Starts the real server and talks to it over stdio, as an editor that has `folder` open does. */
export async function startEditor(folder: string, { command = COMMAND, workspace = true } = {}) {
  const [program = "", ...args] = command;
  const server = spawn(program, args, { cwd: folder, stdio: ["pipe", "pipe", "inherit"] });
  const exited = new Promise((resolve) => server.on("exit", resolve));
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const uri = (file: string) =>
    file.includes(":") ? file : pathToFileURL(join(folder, file)).href;
  const shown = new Map<string, PublishDiagnosticsParams>();
  const versions = new Map<string, number>();
  const logged: string[] = [];
  let wake = () => {};
  connection.onNotification(
    "textDocument/publishDiagnostics",
    (params: PublishDiagnosticsParams) => {
      shown.set(params.uri, params);
      wake();
    },
  );
  connection.onNotification(
    "window/logMessage",
    ({ message }: { message: string }) => void logged.push(message),
  );
  connection.listen();
  const rootUri = workspace ? pathToFileURL(folder).href : null;
  await connection.sendRequest("initialize", { processId: process.pid, rootUri, capabilities: {} });
  await connection.sendNotification("initialized", {});

  const diagnostics = (file: string) => shown.get(uri(file))?.diagnostics ?? [];
  /** Sends a document's next version, and waits for the diagnostics of that version. */
  async function send(method: string, file: string, document: object, rest = {}) {
    const version = (versions.get(file) ?? 0) + 1;
    versions.set(file, version);
    await connection.sendNotification(method, {
      textDocument: { uri: uri(file), version, ...document },
      ...rest,
    });
    while (shown.get(uri(file))?.version !== version)
      await new Promise<void>((resolve) => (wake = resolve));
    return diagnostics(file);
  }

  return {
    uri,
    logged,
    diagnostics,
    notify: (method: string, params: object) => connection.sendNotification(method, params),
    open: (file: string, text: string) =>
      send("textDocument/didOpen", file, { languageId: "tableread", text }),
    change: (file: string, change: { text: string; range?: object }) =>
      send("textDocument/didChange", file, {}, { contentChanges: [change] }),
    close: (file: string) =>
      connection.sendNotification("textDocument/didClose", { textDocument: { uri: uri(file) } }),
    ask: <Result>(method: string, file: string, params = {}) =>
      connection.sendRequest<Result>(`textDocument/${method}`, {
        textDocument: { uri: uri(file) },
        ...params,
      }),
    /** Gives the server's exit status. */
    async stop() {
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      const status = await exited;
      connection.dispose();
      return status;
    },
  };
}
