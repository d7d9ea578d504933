import {
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Disk, Workspace } from "../service/workspace.ts";
import { faultsOf, shown } from "./diagnostics.ts";
import { answerRequests, CAPABILITIES } from "./features.ts";
import { pathOf, Places } from "./places.ts";

/** A disk whose paths start from `base`. */
export interface WatchedDisk extends Disk {
  base: string;
  /** Files may have come or gone. */
  forgetListings(): void;
}

/** Long enough to gather the keystrokes that arrived during the last check. */
const GATHER_MS = 4;

function foldersOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  return uris.flatMap((uri) => pathOf(uri) ?? []);
}

function followDocuments(connection: Connection, disk: WatchedDisk): void {
  const workspace = new Workspace(disk);
  const places = new Places(disk.base, workspace.buffers);
  const documents = new TextDocuments(TextDocument);
  /** What the client shows for each file that has faults. */
  const published = new Map<string, string>();
  const edited = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function publish(): void {
    const faults = Map.groupBy(faultsOf(workspace.openProjects()), ({ file }) => file);
    for (const file of new Set([...faults.keys(), ...published.keys(), ...edited])) {
      const diagnostics = (faults.get(file) ?? []).map((fault) => shown(places, fault));
      const state = JSON.stringify(diagnostics);
      if (!edited.delete(file) && state === published.get(file)) continue;
      if (diagnostics.length > 0) published.set(file, state);
      else published.delete(file);
      const uri = places.uri(file);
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
    }, GATHER_MS);
  }

  function lookAgain(): void {
    disk.forgetListings();
    publishSoon();
  }

  documents.onDidChangeContent(({ document }) => {
    const file = places.file(document.uri);
    workspace.buffers.set(file, document.getText());
    edited.add(file);
    publishSoon();
  });
  documents.onDidClose(({ document }) => {
    workspace.buffers.delete(places.file(document.uri));
    lookAgain();
  });
  documents.onDidOpen(lookAgain);
  documents.onDidSave(lookAgain);
  connection.onDidChangeWatchedFiles(lookAgain);
  documents.listen(connection);
  answerRequests(connection, workspace, places);
}

/** Runs the language server. `openDisk` is given the folders that the editor has open. */
export function serve(connection: Connection, openDisk: (folders: string[]) => WatchedDisk): void {
  connection.onInitialize((params) => {
    followDocuments(connection, openDisk(foldersOf(params)));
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
