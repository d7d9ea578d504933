import type { SearchEntry } from "../book/search-entries.ts";
import type { SiteFiles } from "./files.ts";

/** The manual of the project's own site. Every `path` and `href` in it starts from manual/. */
export interface Manual {
  pages: ManualPage[];
  sidebar: SidebarGroup[];
  /** One for each section of each page. */
  searchEntries: SearchEntry[];
  /** By their paths from the site's root. */
  images: SiteFiles;
  examples: Example[];
}

/** An adventure that a project of the studio can start from. */
export interface Example {
  kind: "shipped" | "recipe";
  name: string;
  title: string;
  blurb: string;
  /** Its files, by their paths. */
  texts: Record<string, string>;
}

/** A section of a page, as the studio shows it beside a line. */
export interface ManualEntry {
  page: string;
  id: string;
  /** The words of the language that its heading names, such as `go to`. */
  terms: string[];
  html: string;
}

export interface ManualPage {
  path: string;
  title: string;
  html: string;
}

export interface SidebarGroup {
  title: string;
  links: SidebarLink[];
}

export interface SidebarLink {
  text: string;
  href: string;
  children: SidebarLink[];
}

/** The sections of the pages that describe the lines of a script. */
export function entriesOf({ pages }: Manual): ManualEntry[] {
  return pages
    .filter(({ path }) => /^(language|sagas)\//.test(path))
    .flatMap(({ path, html }) =>
      html.split(/(?=<h[1-3] id=)/).map((section) => {
        const [heading = "", id = ""] = /^<h\d id="([^"]*)">.*?<\/h\d>/.exec(section) ?? [];
        const terms = [...heading.matchAll(/<code>(.*?)<\/code>/g)].map(([, term = ""]) => term);
        return { page: path, id, terms, html: section };
      }),
    );
}
