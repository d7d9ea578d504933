import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Disk, Workspace } from "../service/workspace.ts";
import { diagnosticsOf, toLspDiagnostic } from "./diagnostics.ts";
import { registerHandlers, CAPABILITIES } from "./features.ts";
import { type Addresses, Positions } from "./positions.ts";

export interface WatchedDisk extends Disk, Addresses {
  /** Call when files may have been created or deleted. */
  clearListings(): void;
}

/** Long enough to batch the keystrokes that arrived during the last check. */
const DEBOUNCE_MS = 4;

function foldersOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
}

function syncDocuments(connection: Connection, disk: WatchedDisk): void {
  const workspace = new Workspace(disk);
  const positions = new Positions(disk, workspace.buffers);
  const documents = new TextDocuments(TextDocument);
  /** What the client shows for each file that has faults. */
  const published = new Map<string, string>();
  const edited = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function publish(): void {
    const faults = Map.groupBy(diagnosticsOf(workspace.openProjects()), ({ file }) => file);
    for (const file of new Set([...faults.keys(), ...published.keys(), ...edited])) {
      const diagnostics = (faults.get(file) ?? []).map((fault) =>
        toLspDiagnostic(positions, fault),
      );
      const state = JSON.stringify(diagnostics);
      if (!edited.delete(file) && state === published.get(file)) continue;
      if (diagnostics.length > 0) published.set(file, state);
      else published.delete(file);
      const uri = positions.uri(file);
      void connection.sendDiagnostics({ uri, version: documents.get(uri)?.version, diagnostics });
    }
  }

  function publishSoon(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      try {
        publish();
      } catch (error) {
        connection.console.error(`Tableread itself went wrong: ${(error as Error).stack}`);
      }
    }, DEBOUNCE_MS);
  }

  function rescan(): void {
    disk.clearListings();
    publishSoon();
  }

  documents.onDidChangeContent(({ document }) => {
    const file = positions.file(document.uri);
    workspace.buffers.set(file, document.getText());
    edited.add(file);
    publishSoon();
  });
  documents.onDidClose(({ document }) => {
    workspace.buffers.delete(positions.file(document.uri));
    rescan();
  });
  documents.onDidOpen(rescan);
  documents.onDidSave(rescan);
  connection.onDidChangeWatchedFiles(rescan);
  documents.listen(connection);
  registerHandlers(connection, workspace, positions);
}

/** Runs the language server. `openDisk` is given the URIs of the editor's open folders. */
export function serve(connection: Connection, openDisk: (folders: string[]) => WatchedDisk): void {
  connection.onInitialize((params) => {
    syncDocuments(connection, openDisk(foldersOf(params)));
    if (params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: "**/*.{adv,png,jpg,jpeg,gif,webp,avif,svg}" }];
      connection.onInitialized(() => {
        // Without the watcher, a change on disk is still seen at the next edit.
        connection.client
          .register(DidChangeWatchedFilesNotification.type, { watchers })
          .catch(() => {});
      });
    }
    return { capabilities: CAPABILITIES, serverInfo: { name: "tableread" } };
  });
  connection.listen();
}
