import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Words } from "../locales/index.ts";

interface PageSettings {
  words: Words;
  /** The relative URL of the folder that images and links in prose start from. */
  root: string;
}

/** Every app provides this at its root. */
export const PageContext = createContext(null as unknown as PageSettings);

export const useWords = (): Words => useContext(PageContext).words;

export const useRoot = (): string => useContext(PageContext).root;
