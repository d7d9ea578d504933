import { hash } from "../../../publish/names.ts";
import { attempt, keyFor, namespaceOf } from "../../../storage/keys.ts";

/** The playground of release 0.1.0 was a page at the site's root, and kept its one draft here. */
const NAMESPACE = namespaceOf("../", "playground");
const DRAFT = keyFor("draft", NAMESPACE);
const ADOPTED = keyFor("adopted-draft", NAMESPACE);

export interface Draft {
  text: string;
  /** The key of the project that it becomes. It is the same in each tab, so there is only one. */
  key: string;
  isAdopted: boolean;
}

/** The draft itself is never removed. */
export function playgroundDraft(): Draft | null {
  const text = attempt(() => localStorage.getItem(DRAFT));
  if (!text) return null;
  const key = `playground-${hash(text)}`;
  return { text, key, isAdopted: attempt(() => localStorage.getItem(ADOPTED)) === key };
}

export function markAdopted({ key }: Draft): void {
  attempt(() => localStorage.setItem(ADOPTED, key));
}
