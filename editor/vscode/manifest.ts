import { LANGUAGE_CONFIGURATION } from "./configuration.ts";
import { SCOPE, TEXTMATE_GRAMMAR } from "./grammar.ts";

const README = `# Tableread

Write read-aloud tabletop adventures in \`.adv\` files, with faults shown as you type, quick fixes, completion, a challenge's odds on hover, renaming and formatting. Nothing else needs installing.
`;

function manifest(version: string): object {
  return {
    name: "tableread",
    displayName: "Tableread",
    description: "The language for read-aloud tabletop adventures",
    publisher: "tableread",
    version,
    license: "MIT",
    engines: { vscode: "^1.91.0" },
    categories: ["Programming Languages", "Formatters", "Linters"],
    main: "./extension.cjs",
    files: ["*.cjs", "*.json", "*.md", "LICENSE*"],
    activationEvents: ["onLanguage:tableread"],
    // The server reads scripts and runs nothing that is in them.
    capabilities: { untrustedWorkspaces: { supported: true } },
    contributes: {
      languages: [
        {
          id: "tableread",
          aliases: ["Tableread"],
          extensions: [".adv"],
          configuration: "./language-configuration.json",
        },
      ],
      grammars: [{ language: "tableread", scopeName: SCOPE, path: "./tableread.tmLanguage.json" }],
      configurationDefaults: {
        "[tableread]": {
          "editor.tabSize": 2,
          "editor.insertSpaces": true,
          "editor.wordWrap": "on",
          "editor.wordBasedSuggestions": "off",
          "editor.acceptSuggestionOnEnter": "smart",
          "editor.unicodeHighlight.ambiguousCharacters": false,
        },
      },
    },
  };
}

/** The extension's files, apart from its code and licences. */
export function extensionFiles(version: string): Map<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return new Map([
    ["package.json", json(manifest(version))],
    ["language-configuration.json", json(LANGUAGE_CONFIGURATION)],
    ["tableread.tmLanguage.json", json(TEXTMATE_GRAMMAR)],
    ["README.md", README],
  ]);
}
