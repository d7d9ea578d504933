import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { boardWords } from "../words/board.ts";
import { rulesWords } from "../words/rules.ts";

/** What the pieces that console and players' screen share need to know. */
export const Look = createContext({ language: "en", root: "./" });

export function useLook(): {
  root: string;
  b: ReturnType<typeof boardWords>;
  rules: ReturnType<typeof rulesWords>;
} {
  const { language, root } = useContext(Look);
  return { root, b: boardWords(language), rules: rulesWords(language) };
}
