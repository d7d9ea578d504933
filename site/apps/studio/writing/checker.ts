import { hoverTooltips, LSPClient, type Transport } from "@codemirror/lsp-client";
import type {
  CodeAction,
  Diagnostic,
  DocumentSymbol,
  PublishDiagnosticsParams,
  Range,
} from "vscode-languageserver";
import { startWorker } from "../parts.ts";
import { type DocumentHost, Documents } from "./documents.ts";
import { fileAt, OTHER_FILES, type OtherFiles, uriOf } from "./protocol.ts";

/** A worker that is silent for so long is taken for dead, and replaced by one with twice the time. */
const PATIENCE_MS = 5_000;
/** A request waits this long behind a check. */
const REQUEST_MS = 120_000;

/** The language server in its worker. Nothing here holds text that the editor does not. */
export class Checker {
  readonly client: LSPClient;
  readonly documents: Documents;
  readonly faults = new Map<string, Diagnostic[]>();
  state: "checking" | "checked" | "stopped" = "checking";
  /** Whether `faults` comes from the worker that is running. */
  hasAnswered = false;
  private readonly changed: (file?: string) => void;
  private worker: Promise<Worker> | null = null;
  private others: OtherFiles = {};
  private patience = PATIENCE_MS;
  private watchdog: number | undefined;

  /** `changed` is told the file whose faults now fit its text. */
  constructor(host: DocumentHost, changed: (file?: string) => void) {
    this.changed = changed;
    this.client = new LSPClient({
      timeout: REQUEST_MS,
      workspace: (client) => new Documents(client, host),
      extensions: [hoverTooltips()],
      notificationHandlers: {
        "textDocument/publishDiagnostics": (_, params: PublishDiagnosticsParams) => {
          this.receive(params);
          return true;
        },
      },
    });
    this.documents = this.client.workspace as Documents;
  }

  start(): void {
    this.stop();
    const worker = startWorker("languageWorker");
    const stopIfCurrent = (): void => void (this.worker === worker && this.stop());
    const batch: unknown[] = [];
    const post = (started: Worker): void => started.postMessage(batch.splice(0));
    const transport: Transport = {
      send: (message) =>
        void (batch.push(JSON.parse(message)) === 1 && worker.then(post, () => {})),
      subscribe: (handler) =>
        void worker.then((started) => {
          started.onmessage = ({ data }) => this.worker === worker && handler(JSON.stringify(data));
          started.onerror = (event) => {
            event.preventDefault();
            stopIfCurrent();
          };
        }, stopIfCurrent),
      unsubscribe: () => {},
    };
    this.worker = worker;
    this.faults.clear();
    this.hasAnswered = false;
    this.client.connect(transport);
    this.setOthers(this.others);
    this.expectAnswer();
  }

  stop(): void {
    void this.worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.worker = null;
    this.client.disconnect();
    clearTimeout(this.watchdog);
    this.state = "stopped";
    this.changed();
  }

  /** Sends what has been typed. While a check runs it waits, so that checks never pile up. */
  check(): void {
    if (this.state === "stopped") this.start();
    if (this.state === "checking" || this.documents.files.every(({ unsent }) => unsent.empty))
      return;
    this.client.sync();
    this.expectAnswer();
  }

  setOthers(files: OtherFiles): void {
    this.others = files;
    this.client.notification(OTHER_FILES, { files });
    this.client.notification("workspace/didChangeWatchedFiles", { changes: [] });
  }

  outline(file: string): Promise<DocumentSymbol[] | null> {
    return this.ask("textDocument/documentSymbol", { textDocument: { uri: uriOf(file) } });
  }

  async fixes(file: string, range: Range): Promise<CodeAction[]> {
    const params = { textDocument: { uri: uriOf(file) }, range, context: { diagnostics: [] } };
    return (await this.ask<CodeAction[]>("textDocument/codeAction", params)) ?? [];
  }

  private ask<Result>(method: string, params: object): Promise<Result | null> {
    if (this.state === "stopped") return Promise.resolve(null);
    this.client.sync();
    return this.client.request<object, Result>(method, params).catch(() => null);
  }

  private expectAnswer(): void {
    this.state = "checking";
    this.watchdog = window.setTimeout(() => {
      this.patience *= 2;
      this.start();
    }, this.patience);
    this.changed();
  }

  private receive({ uri, version, diagnostics }: PublishDiagnosticsParams): void {
    const file = fileAt(uri);
    clearTimeout(this.watchdog);
    this.state = "checked";
    this.hasAnswered = true;
    if (diagnostics.length > 0) this.faults.set(file, diagnostics);
    else this.faults.delete(file);
    this.changed(this.documents.isCurrent(file, version) ? file : undefined);
    this.check();
  }
}
