// What the editor and the language server's worker agree on, beyond the Language Server Protocol.

const ROOT = "project:/";

export const uriOf = (file: string): string => ROOT + encodeURIComponent(file);
export const fileAt = (uri: string): string => decodeURIComponent(uri.slice(ROOT.length));

/** The notification that tells the server of the files that are not scripts. */
export const OTHER_FILES = "tableread/otherFiles";

/** A style sheet's text. Any other file has none, since it only has to exist. */
export type OtherFiles = Record<string, string>;
