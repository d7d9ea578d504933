/** The languages that the interface speaks. */
type Language = "en" | "de";

/** `de-CH` gets German words; a language that we do not speak gets English ones. */
export function spokenLanguage(tag: string): Language {
  return /^de(-|$)/i.test(tag) ? "de" : "en";
}

/**
 * One topic of the catalogue. The English words give its shape, so a missing German word is a type
 * error. Each topic is a file of its own, so that a bundle carries only the words that it uses.
 */
export function topic<Words>(en: Words, de: NoInfer<Words>): (language: string) => Words {
  return (language) => (spokenLanguage(language) === "de" ? de : en);
}
