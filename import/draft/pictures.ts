import type { Host } from "../../compiler/host.ts";
import { isAbsolute, resolvePath } from "../../compiler/paths.ts";
import { unescaped } from "../formats/html.ts";
import { BOOK_LIMITS } from "../limits.ts";
import { Names } from "./names.ts";

/** Where a picture is in the draft, or what the author must do about it. */
type Placed = { path: string } | { wanted: string };

/** Where Obsidian is often told to keep pictures, which it then names without their folder. */
const FOLDERS = ["", "attachments/", "Attachments/", "assets/", "images/"];
const WHY = {
  missing: "was not found",
  outside: "is outside the book's folder",
  unreadable: "cannot be read",
  "too-large": "is too large",
  web: "is on the web",
  kind: "is of a kind that browsers do not show",
};

/** Copies pictures under names of its own making, so that no address in a book decides where a file goes. */
export class Pictures {
  readonly files = new Map<string, Uint8Array>();
  private readonly placed = new Map<string, Placed>();
  private readonly names = new Names();
  private readonly embedded: ReadonlyMap<string, Uint8Array>;
  private readonly host: Pick<Host, "read"> | undefined;

  constructor(embedded: ReadonlyMap<string, Uint8Array>, host: Pick<Host, "read"> | undefined) {
    this.embedded = embedded;
    this.host = host;
  }

  private read(address: string): Uint8Array | keyof typeof WHY {
    if (address.startsWith("embedded:")) return this.embedded.get(address) ?? "missing";
    const path = resolvePath("", address);
    if (isAbsolute(address) || isAbsolute(path) || path.startsWith("../")) return "outside";
    for (const folder of path.includes("/") ? [""] : FOLDERS) {
      const found = this.host?.read(folder + path) ?? { failure: "missing" };
      if (typeof found === "string") return new TextEncoder().encode(found);
      if (!("failure" in found)) return found;
      if (found.failure !== "missing") return found.failure;
    }
    return "missing";
  }

  private copy(address: string): Placed {
    const file = address.slice(address.search(/[^/\\:]{0,200}$/));
    const [, name = "", ending] = /^(.*)\.(png|jpe?g|gif|webp|avif|svg)$/i.exec(file) ?? [];
    let found = ending ? this.read(address) : "kind";
    if (/^(https?:)?\/\//i.test(address)) found = "web";
    if (found.length > BOOK_LIMITS.pictureBytes) found = "too-large";
    if (typeof found === "string") {
      const shown = address.replace(/^embedded:/, "");
      return {
        wanted: `The picture ${shown} ${WHY[found]}. Put it in pictures/, and name it here.`,
      };
    }
    // Windows keeps some short names, such as `aux`, for devices.
    const safe = name.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "picture $1");
    const path = `pictures/${this.names.add(safe, "picture")}.${ending?.toLowerCase()}`;
    this.files.set(path, found);
    return { path };
  }

  place(typed: string): Placed {
    const address = unescaped(typed).replace(/^\.\//, "");
    const placed = this.placed.get(address) ?? this.copy(address);
    this.placed.set(address, placed);
    return placed;
  }
}
