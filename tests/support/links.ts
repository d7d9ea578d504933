import { posix } from "node:path";
import type { SiteFiles } from "../../site/publish/files.ts";

/** Each link or source on a site's pages that is not a relative one to a file and anchor that exist. */
export function brokenLinks(files: SiteFiles) {
  const pages = [...files].filter(([path]) => path.endsWith(".html"));
  return pages.flatMap(([page, html]) =>
    [...String(html).matchAll(/<(\w+)\b[^<>]*? (?:href|src|action)="([^"]*)"/g)].flatMap(
      ([, tag, url]) => {
        if (tag === "a" && /^(https?|mailto):/.test(url)) return [];
        const [path, anchor] = url.replace(/\?[^#]*/, "").split("#");
        const target = files.get(path ? posix.join(posix.dirname(page), path) : page);
        const found =
          target &&
          !url.startsWith("/") &&
          (!anchor || String(target).includes(` id="${decodeURIComponent(anchor)}"`));
        return found ? [] : `${page}: ${url}`;
      },
    ),
  );
}
