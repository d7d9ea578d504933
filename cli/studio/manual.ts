import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import GithubSlugger from "github-slugger";
import { toHtml } from "hast-util-to-html";
import type { List, Root } from "mdast";
import { toHast } from "mdast-util-to-hast";
import { toString } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { listFiles } from "../files/folder.ts";
import type { SearchEntry } from "../../site/book/search-entries.ts";
import type { SiteFiles } from "../../site/publish/files.ts";
import type { Manual, SidebarGroup, SidebarLink } from "../../site/publish/manual.ts";
import { assetPath } from "../../site/publish/names.ts";
import { PACKAGE_ROOT } from "../package-files.ts";
import { readExamples } from "./examples.ts";

const ROOT = fileURLToPath(PACKAGE_ROOT);

/** The Markdown files outside docs/ that the manual includes, and their pages. */
const ROOT_PAGES = {
  "README.md": "index.html",
  "CONTRIBUTING.md": "contributing.html",
  "CHANGELOG.md": "changelog.html",
};

/** The page, made from docs/contents.md, that the sidebar is read from. */
const CONTENTS = "contents.html";

interface ParsedPage {
  path: string;
  title: string;
  tree: Root;
}

const parser = unified().use(remarkParse).use(remarkGfm);
const isRelativePath = (url: string): boolean => !/^([a-z]+:|#)/i.test(url);

/** The path beneath manual/ of each page, by its Markdown file. */
function pagePaths(): Map<string, string> {
  const docs = listFiles(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
  return new Map([
    ...Object.entries(ROOT_PAGES).filter(([file]) => existsSync(join(ROOT, file))),
    ...docs.map((file) => [`docs/${file}`, file.replace(/md$/, "html")] as const),
  ]);
}

/**
 * Points links at pages and images at assets. A link to another file of the repository becomes
 * text.
 */
function rewriteLinks(
  tree: Root,
  file: string,
  paths: Map<string, string>,
  images: SiteFiles,
  warn: (message: string) => void,
): void {
  const here = posix.dirname(`/manual/${paths.get(file)}`);
  visit(tree, (node) => {
    if ((node.type !== "link" && node.type !== "image") || !isRelativePath(node.url)) return;
    const [path = "", anchor] = node.url.split("#");
    const target = posix.join(posix.dirname(file), decodeURI(path));
    if (!existsSync(join(ROOT, target))) warn(`${file} links to ${target}, which is missing.`);
    const page = paths.get(target);
    if (page) {
      node.url = posix.relative(here, `/manual/${page}`) + (anchor ? `#${anchor}` : "");
    } else if (node.type === "image") {
      const content = readFileSync(join(ROOT, target));
      const asset = assetPath(target.replaceAll("/", "-"), content);
      images.set(asset, content);
      node.url = posix.relative(here, `/${asset}`);
    } else {
      node.data = { hName: "span", hProperties: { href: undefined } };
    }
  });
}

/** Gives each heading the id that GitHub gives it, so that one link works in both places. */
function addHeadingIds(tree: Root): void {
  const slugger = new GithubSlugger();
  visit(tree, "heading", (node) => {
    node.data = { hProperties: { id: slugger.slug(toString(node)) } };
  });
}

function renderHtml(tree: Root): string {
  const hast = toHast(tree);
  // Code and tables scroll sideways on a phone, so the keyboard must reach them.
  visit(hast, "element", (node) => {
    if (node.tagName === "pre" || node.tagName === "table") node.properties.tabIndex = 0;
  });
  return toHtml(hast);
}

/** Each heading, with the text between it and the next. */
function sectionsOf({ path, title, tree }: ParsedPage): SearchEntry[] {
  const sections: SearchEntry[] = [];
  visit(tree, (node) => {
    const section = sections.at(-1);
    if (node.type === "heading")
      sections.push({
        id: `${path}#${node.data?.hProperties?.id}`,
        title: section ? `${title} › ${toString(node)}` : title,
        text: "",
      });
    else if (section && ["paragraph", "tableCell", "code"].includes(node.type))
      section.text += `${toString(node).replace(/\s+/g, " ")} `;
  });
  return sections;
}

/** Each item of the list starts with a link, and may hold another such list. */
function sidebarLinks(list: List): SidebarLink[] {
  return list.children.map(({ children: [first, nested] }) => {
    const link = first?.type === "paragraph" ? first.children[0] : undefined;
    if (link?.type !== "link")
      throw new Error(`"${toString(first)}" in docs/contents.md must start with a link.`);
    const children = nested?.type === "list" ? sidebarLinks(nested) : [];
    return { text: toString(link), href: link.url, children };
  });
}

/** Each `##` heading is a group, with the links of the list under it. */
function sidebarOf({ tree }: ParsedPage): SidebarGroup[] {
  const groups: SidebarGroup[] = [];
  for (const node of tree.children) {
    if (node.type === "heading" && node.depth === 2)
      groups.push({ title: toString(node), links: [] });
    if (node.type === "list") groups.at(-1)?.links.push(...sidebarLinks(node));
  }
  return groups;
}

/** The repository's Markdown as the manual of the project's own site. */
export function readManual(warn: (message: string) => void): Manual {
  const paths = pagePaths();
  const images: SiteFiles = new Map();
  const pages = [...paths].map(([file, path]): ParsedPage => {
    const tree = parser.parse(readFileSync(join(ROOT, file), "utf8"));
    rewriteLinks(tree, file, paths, images, warn);
    addHeadingIds(tree);
    const title = toString(tree.children.find((node) => node.type === "heading")) || path;
    return { path, title, tree };
  });
  return {
    pages: pages.map(({ path, title, tree }) => ({ path, title, html: renderHtml(tree) })),
    sidebar: pages.filter(({ path }) => path === CONTENTS).flatMap(sidebarOf),
    searchEntries: pages.filter(({ path }) => path !== CONTENTS).flatMap(sectionsOf),
    images,
    examples: readExamples(ROOT),
  };
}
