import {
  CodeActionKind,
  CompletionItemKind,
  type Connection,
  type DocumentSymbol,
  LSPErrorCodes,
  MarkupKind,
  ResponseError,
  SemanticTokensBuilder,
  type ServerCapabilities,
  SymbolKind,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { STANDARD_FILE } from "../../compiler/script.ts";
import { byPosition, splitLines, startOf } from "../../diagnostics/diagnostic.ts";
import { formatScript } from "../format/format.ts";
import { complete } from "../service/completion.ts";
import { fixesFor, lineEndOf } from "../service/fixes.ts";
import { hover } from "../service/hover.ts";
import { type Heading, outline } from "../service/outline.ts";
import type { Project } from "../service/project.ts";
import { definitionsAt, type Name, nameAt } from "../service/references.ts";
import { rename, whyReadOnly } from "../service/rename.ts";
import { titleFixes } from "../service/title-fix.ts";
import type { Workspace } from "../service/workspace.ts";
import { diagnosticsOf, toLspDiagnostic } from "./diagnostics.ts";
import type { Positions } from "./positions.ts";

export const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  completionProvider: { triggerCharacters: ["[", "{"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  semanticTokensProvider: {
    legend: { tokenTypes: ["variable", "type"], tokenModifiers: [] },
    full: true,
  },
};

const COMPLETION_KINDS = {
  name: CompletionItemKind.Variable,
  keyword: CompletionItemKind.Keyword,
  code: CompletionItemKind.Constant,
};

const SYMBOL_KINDS = new Map<string, SymbolKind>([
  ["adventure", SymbolKind.Module],
  ["saga", SymbolKind.Module],
  ["act", SymbolKind.Namespace],
  ["scene", SymbolKind.Function],
  ["interlude", SymbolKind.Function],
  ["counter", SymbolKind.Variable],
  ["number", SymbolKind.Constant],
  ["variable", SymbolKind.Enum],
  ["value", SymbolKind.EnumMember],
  ["when", SymbolKind.Event],
  ["whenever", SymbolKind.Event],
  ["playtest", SymbolKind.Method],
]);

/** The kinds of name that are coloured as variables. The rest are coloured as types. */
const VARIABLE_TOKENS = new Set(["flag", "counter", "number", "variable", "parameter"]);

function refuse(reason: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}

export function registerHandlers(
  connection: Connection,
  workspace: Workspace,
  positions: Positions,
): void {
  const projectsOf = (file: string): [Project, ...Project[]] => workspace.projectsOf(file);
  const name = (params: TextDocumentPositionParams): Name | null =>
    nameAt(projectsOf, positions.cursor(params));
  const read = ({ uri }: TextDocumentIdentifier): { file: string; text: string } => {
    const file = positions.file(uri);
    const text = workspace.buffers.get(file) ?? projectsOf(file)[0].compilation.sources.get(file);
    return { file, text: text?.replace(/^\ufeff/, "") ?? "" };
  };

  connection.onCodeAction(({ textDocument, range }) => {
    const { file, text } = read(textDocument);
    const projects = projectsOf(file);
    return diagnosticsOf(projects)
      .filter(
        (fault) =>
          fault.file === file &&
          fault.line <= range.end.line + 1 &&
          fault.endLine > range.start.line,
      )
      .flatMap((fault) =>
        [...titleFixes(fault, projects[0]), ...fixesFor(fault, text)].map((fix) => ({
          title: fix.title,
          kind: CodeActionKind.QuickFix,
          isPreferred: fix.isPreferred,
          diagnostics: [toLspDiagnostic(positions, fault)],
          edit: positions.edit([fix]),
        })),
      );
  });

  connection.onCompletion((params) => {
    const cursor = positions.cursor(params);
    const { span, suggestions } = complete(projectsOf(cursor.file)[0], cursor);
    return suggestions.map(({ label, kind, detail }) => ({
      label,
      detail,
      kind: COMPLETION_KINDS[kind],
      sortText: `${kind === "name" ? 0 : 1}${label}`,
      textEdit: { range: positions.range(span), newText: label },
    }));
  });

  connection.onHover((params) => {
    const cursor = positions.cursor(params);
    for (const project of projectsOf(cursor.file)) {
      const found = hover(project, cursor);
      if (found === null) continue;
      const contents = { kind: MarkupKind.Markdown, value: found.markdown };
      return found.span ? { contents, range: positions.range(found.span) } : { contents };
    }
    return null;
  });

  connection.onDefinition((params) => {
    const cursor = positions.cursor(params);
    return definitionsAt(projectsOf(cursor.file), cursor).map((span) => positions.location(span));
  });

  connection.onReferences((params) =>
    (name(params)?.mentions ?? [])
      .filter(({ role }) => role === "reference" || params.context.includeDeclaration)
      .flatMap(({ span }) => (span.file === STANDARD_FILE ? [] : positions.location(span))),
  );

  connection.onPrepareRename((params) => {
    const found = name(params);
    if (found === null) return null;
    const reason = whyReadOnly(found);
    return reason === null ? positions.range(found.symbol.span) : refuse(reason);
  });

  connection.onRenameRequest((params) => {
    const result = rename(name(params) ?? refuse("There is no name here."), params.newName);
    return "edits" in result ? positions.edit(result.edits) : refuse(result.refusal);
  });

  connection.onDocumentSymbol(({ textDocument }) => {
    const symbolOf = ({ keyword, title, ...heading }: Heading): DocumentSymbol => ({
      name: heading.name,
      detail: title === null ? keyword : `${keyword}: ${title}`,
      kind: SYMBOL_KINDS.get(keyword) ?? SymbolKind.Object,
      range: positions.range(heading.span),
      selectionRange: positions.range(heading.nameSpan),
      children: heading.children.map(symbolOf),
    });
    const { file, text } = read(textDocument);
    return outline(file, text).map(symbolOf);
  });

  connection.onDocumentFormatting(({ textDocument }) => {
    const { file, text } = read(textDocument);
    const formatted = formatScript(file, text);
    if ("faults" in formatted) return [];
    const end = lineEndOf(text);
    const newText = formatted.lines.map((line) => line + end).join("");
    const lines = splitLines(text);
    const whole = {
      ...startOf(file),
      endLine: lines.length,
      endColumn: (lines.at(-1) ?? "").length + 1,
    };
    return newText === text ? [] : [{ range: positions.range(whole), newText }];
  });

  // Any keyword can be a name, which only the compiler can tell.
  connection.languages.semanticTokens.on(({ textDocument }) => {
    const file = positions.file(textDocument.uri);
    const symbols = projectsOf(file)[0].compilation.symbols.filter(
      ({ span }) => span.file === file,
    );
    const tokens = new SemanticTokensBuilder();
    symbols.sort((a, b) => byPosition(a.span, b.span));
    for (const [index, { span, namespace }] of symbols.entries()) {
      if (byPosition(span, symbols[index - 1]?.span ?? startOf("")) === 0) continue;
      const { start, end } = positions.range(span);
      const type = VARIABLE_TOKENS.has(namespace) ? 0 : 1;
      tokens.push(start.line, start.character, end.character - start.character, type, 0);
    }
    return tokens.build();
  });
}
