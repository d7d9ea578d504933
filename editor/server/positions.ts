import type {
  Location,
  Range,
  TextDocumentPositionParams,
  WorkspaceEdit,
} from "vscode-languageserver";
import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Cursor, Edit } from "../service/project.ts";

/** How the client's URIs stand for the compiler's paths. */
export interface Addresses {
  fileAt(uri: string): string;
  uriOf(file: string): string;
}

/** Converts between LSP URIs and positions and the compiler's files and spans. Both use UTF-16. */
export class Positions {
  /** Each file's URI as the client sent it. */
  private readonly uris = new Map<string, string>();
  private readonly addresses: Addresses;
  private readonly buffers: ReadonlyMap<string, string>;

  constructor(addresses: Addresses, buffers: ReadonlyMap<string, string>) {
    this.addresses = addresses;
    this.buffers = buffers;
  }

  file(uri: string): string {
    const file = this.addresses.fileAt(uri);
    this.uris.set(file, uri);
    return file;
  }

  uri(file: string): string {
    return this.uris.get(file) ?? this.addresses.uriOf(file);
  }

  cursor({ textDocument, position }: TextDocumentPositionParams): Cursor {
    const [file, line] = [this.file(textDocument.uri), position.line + 1];
    return { file, line, column: Math.max(1, position.character + 1 - this.bomLength(file, line)) };
  }

  range({ file, line, column, endLine, endColumn }: Span): Range {
    return {
      start: { line: line - 1, character: column - 1 + this.bomLength(file, line) },
      end: { line: endLine - 1, character: endColumn - 1 + this.bomLength(file, endLine) },
    };
  }

  location(span: Span): Location {
    return { uri: this.uri(span.file), range: this.range(span) };
  }

  edit(edits: readonly Edit[]): WorkspaceEdit {
    const changes: NonNullable<WorkspaceEdit["changes"]> = {};
    for (const { span, text } of edits)
      (changes[this.uri(span.file)] ??= []).push({ range: this.range(span), newText: text });
    return { changes };
  }

  /** Some clients send a byte-order mark as text, and count it. The compiler does not. */
  private bomLength(file: string, line: number): number {
    return line === 1 && this.buffers.get(file)?.startsWith("\ufeff") ? 1 : 0;
  }
}
