import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  client = new LanguageClient(
    "tableread",
    "Tableread",
    { module: context.asAbsolutePath("server.cjs"), transport: TransportKind.stdio },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "tableread" })) },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
