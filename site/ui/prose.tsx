import type { ComponentChildren, JSX } from "preact";
import type { Prose, ProseNode } from "../../ir/prose.ts";
import { fileUrl } from "./file-url.ts";

/** `{toll}`, `{culprit}` or `{if …}`: what depends on the game. */
export type Braces = Extract<ProseNode, { kind: "number" | "variable" | "if" }>;

export interface ProseContext {
  /** The relative URL of the adventure's folder, ending in a slash. */
  root: string;
  /** What stands for `{hero}`, `{opponent}` and other braces, unless they are filled in already. */
  hero?: ComponentChildren;
  opponent?: ComponentChildren;
  braces?(node: Braces): ComponentChildren;
}

const TAGS = {
  paragraph: "p",
  quote: "blockquote",
  item: "li",
  row: "tr",
  cell: "td",
  emphasis: "em",
  strong: "strong",
} as const;

/**
 * Whether a URL stays on this site. Prose also comes from imported saves and heroes, which the
 * compiler has not checked. Browsers drop control characters from a URL and read a backslash as a
 * slash, so those are refused along with any scheme.
 */
export const isRelative = (url: string): boolean => !/^[^/?#]*:|^[/\s]|[\\\p{Cc}]/u.test(url);

const childrenOf = (node: ProseNode): Prose =>
  typeof node === "object" && "children" in node ? node.children : [];

/** Fenced code is a paragraph of rows of code, with breaks between them. */
const isCodeBlock = (rows: Prose): boolean =>
  rows.length > 1 &&
  rows.every(
    (row, index) => typeof row === "object" && row.kind === (index % 2 ? "break" : "code"),
  );

function renderTable(
  { align, children }: Extract<ProseNode, { kind: "table" }>,
  context: ProseContext,
): JSX.Element {
  const [head, ...body] = children.map((row, index) => (
    <tr>
      {childrenOf(row).map((cell, column) => {
        const content = childrenOf(cell).map((each) => renderNode(each, context));
        const Cell = index === 0 && content.length > 0 ? "th" : "td";
        return <Cell data-align={align[column]}>{content}</Cell>;
      })}
    </tr>
  ));
  return (
    <div class="scroll-x" tabIndex={0}>
      <table>
        <thead>{head}</thead>
        <tbody>{body}</tbody>
      </table>
    </div>
  );
}

/** A file or another site opens beside the game. */
function renderLink(
  { url, path }: Extract<ProseNode, { kind: "link" }>,
  children: ComponentChildren,
  { root }: ProseContext,
): ComponentChildren {
  const file = path && isRelative(path) && fileUrl(root, path) + (/#.*/.exec(url)?.[0] ?? "");
  if (file || /^(https?:\/\/|mailto:)/i.test(url))
    return (
      <a href={file || url} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  return isRelative(url) ? (
    <a href={url.startsWith("#") ? url : root + url}>{children}</a>
  ) : (
    children
  );
}

function renderNode(node: ProseNode, context: ProseContext): ComponentChildren {
  if (typeof node === "string") return node;
  if (node.kind === "table") return renderTable(node, context);
  if (node.kind === "number" || node.kind === "variable" || node.kind === "if")
    return context.braces?.(node);
  const children =
    "children" in node ? node.children.map((each) => renderNode(each, context)) : null;
  switch (node.kind) {
    case "break":
      return <br />;
    case "rule":
      return <hr />;
    case "code":
      return <code>{node.text}</code>;
    case "hero":
    case "opponent":
      return context[node.kind];
    case "image":
      return isRelative(node.path) ? (
        <img src={fileUrl(context.root, node.path)} alt={node.alt} />
      ) : (
        node.alt
      );
    case "heading":
      // An author's heading must not disturb the outline of the page around it.
      return <p class="prose-heading">{children}</p>;
    case "list":
      return node.start === null ? <ul>{children}</ul> : <ol start={node.start}>{children}</ol>;
    case "link":
      return renderLink(node, children, context);
    default: {
      if (node.kind === "paragraph" && isCodeBlock(node.children))
        return (
          <pre class="scroll-x" dir="ltr" tabIndex={0}>
            {children}
          </pre>
        );
      const Tag = Object.hasOwn(TAGS, node.kind) ? TAGS[node.kind] : "span";
      return <Tag>{children}</Tag>;
    }
  }
}

/** Renders prose with no wrapper. Put it in an element with the class `prose`. */
export function ProseView({ prose, ...context }: ProseContext & { prose: Prose }): JSX.Element {
  return <>{prose.map((each) => renderNode(each, context))}</>;
}
