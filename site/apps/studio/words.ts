// What the studio says around the text. Its panels have their own words.
import { counted } from "../../../diagnostics/counted.ts";

const listed = (items: string[]): string =>
  items.length > 3 ? counted(items.length, "file") : new Intl.ListFormat("en-GB").format(items);

export const WORDS = {
  studio: "Tableread studio",
  tutorial: "Tutorial",
  manual: "Manual",
  close: "Close",
  cancel: "Cancel",
  undo: "Undo",
  stop: "Stop",
  reload: "Reload",
  newerVersion: "There is a newer version of the studio.",
  notLoaded: "Part of the studio could not be loaded. Check the connection, and try again.",
  offlineReady: "The studio now works without a network.",
  when: (time: number): string =>
    new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),

  welcome: "Write an adventure",
  introduction:
    "Write it here, play it beside the text, and publish it as a site or a book. Your work stays in this browser, and is sent nowhere.",
  newProject: "New adventure",
  fromExample: "Start from an example",
  openFile: "Open or import a file",
  openFolder: "Open a folder",
  openable:
    "You can open a project’s zip or a script, and import Word, Markdown, plain text or Twine.",
  yourProjects: "Your projects",
  changedAt: (when: string): string => `Changed ${when}`,
  notSaved: "Not saved",
  downloadCopy: "Download a copy",
  delete: "Delete",
  deletedProjects: (count: number): string => `Deleted projects (${count})`,
  bringBack: "Bring back",
  erase: "Delete for good",
  confirmErase: (title: string): string =>
    `Delete “${title}” and its history for good? This cannot be undone.`,
  actionOn: (action: string, name: string): string => `${action}: ${name}`,

  title: "Title",
  untitled: "My Adventure",
  genre: "What kind of story?",
  genres: {
    blank: ["A blank page", "One scene, and the rest is yours"],
    tale: ["A comic tale", "A goose in a mill, with each line explained"],
    dungeon: ["A dungeon", "A trap, a torch and a guardian"],
    mystery: ["A mystery", "Clues, a handout and a random culprit"],
    starship: ["Science fiction", "A derelict, a fight and a hard choice"],
  },
  rules: "Which dice?",
  ruleSets: {
    pools: ["A handful of d6", "Tableread’s own: count the fives and sixes"],
    d20: ["A d20", "Add a skill, and reach the target"],
    "2d6": ["2d6", "A strong hit, a weak hit or a miss"],
    "roll-under": ["Roll under", "A d20, at or under the skill"],
  },
  create: "Start writing",
  exampleKinds: { shipped: "Whole adventures", recipe: "Set pieces from the cookbook" },

  opening: "Reading…",
  cannotOpen: (name: string, reason: string): string => `${name} cannot be opened. ${reason}`,
  openingFailed: "Reading it broke off. Nothing was changed, so you can try again.",
  damagedZip: "It is damaged, or is not a zip. Nothing was changed. Try another copy of it.",
  noScript:
    "There is no script in it: no file ends in .adv. A published site has none, so use the project’s own copy.",
  unusablePath: (path: string): string =>
    `It holds “${path}”, which is not a name that a project’s file can have.`,
  notText: (path: string): string => `${path} is not UTF-8 text. Save it as UTF-8, and try again.`,
  onlyPictures: "Open a project first, and then drop the picture on its text.",
  imported: (todos: number): string =>
    `This is a first draft, so read it beside your document.${todos > 0 ? ` It has ${counted(todos, "TODO")}, listed among the faults.` : ""}`,
  noSuchProject:
    "This browser has no such project. To bring one from another, download a copy there and open it here.",
  draftAdopted: (title: string): string =>
    `Your draft from the playground is now the project “${title}”.`,

  projects: "Projects",
  projectMenu: "Project",
  saved: "Saved",
  savedIn: (folder: string): string => `Saved in ${folder}`,
  write: "Write",
  panels: "Play and publish",
  unsaved: {
    full: (title: string): string =>
      `The browser’s storage is full, so the latest changes to “${title}” are not saved. They are here until you close this tab.`,
    refused: (title: string): string =>
      `The browser refuses to store “${title}”. It is here until you close this tab.`,
  },
  storageFull:
    "The browser’s storage is too full for that. Free some space on this device, and try again.",
  storageRefused:
    "This browser refuses to store anything. You can write, but download a copy before you close the tab.",
  noCopy: (days: number): string => `No copy made for ${days} days`,
  makeCopy: (days: number): string =>
    `You have made no copy of this project for ${days} days, and a browser can lose what it stores.`,
  clashed: (paths: string[]): string =>
    `Another tab changed the same part of ${listed(paths)}. Its version is in the history, under Project.`,
  deleted: (name: string): string => `Deleted “${name}”.`,
  renamed: (from: string, to: string): string => `Renamed ${from} to ${to}.`,
  added: (path: string): string => `Added ${path}.`,
  changedFiles: (paths: string[]): string => `Changed ${listed(paths)}.`,

  history: "History",
  historyHelp:
    "A version is kept every five minutes while you write, and before each large change.",
  noVersions: "There is no earlier version yet.",
  reasons: {
    typing: "While writing",
    deleting: "Before deleting",
    changing: "Before a change",
    restoring: "Before going back",
    "other-tab": "From another tab",
    folder: "Before the folder changed",
  },
  version: "Version",
  sameAsNow: "This version is the same as the project now.",
  onlyNow: "This file did not exist yet.",
  otherContent: "This file was different, or has been deleted since.",
  restore: "Go back to this version",
  saveFirst: "Going back would lose text that is not saved. Download a copy, and make room first.",
  undoneTyping: "What you have typed there since is in the history, under Project.",
  restored: "Went back to an earlier version.",

  saveToFolder: "Keep in a folder…",
  leaveFolder: "Stop using the folder",
  folderLinked: (name: string): string =>
    `The project is now also kept in the folder ${name}, as you type.`,
  folderNotEmpty: (name: string): string =>
    `The folder ${name} has files in it already. Choose an empty one.`,
  folderWaits: "It waits until the browser can store the project again.",
  notOverwritten: (path: string): string =>
    `It has another ${path}, which is too large for the studio. Rename one of the two.`,
  folderTooLarge:
    "That folder holds too many files to be one adventure. Choose the adventure’s own folder.",
  folderChanged: (paths: string[]): string =>
    `Read ${listed(paths)} from the folder. What was here before is in the history.`,
  folderAsks: (name: string): string =>
    `The browser needs your leave to save to the folder ${name} again.`,
  folderFails: (name: string, reason: string): string =>
    `The folder ${name} is not being kept up to date. ${reason}`,
  allow: "Allow",

  share: "Share a link",
  shareHelp:
    "The link holds the whole script. A friend can play it or keep a copy, and it changes nothing of theirs. Later edits need a new link.",
  shareLocal: "This studio is on your own computer, so the link works only there.",
  shareLong: "It is a long link, which some mail and chat programs cut short.",
  shareNeedsText:
    "A link can carry only text, and this project has pictures or other files. Download a copy to send instead.",
  link: "Link",
  copyLink: "Copy the link",
  linkCopied: "Copied.",
  copyByHand: "Press Ctrl+C to copy it.",
  shared:
    "Someone has shared this adventure. You can play it and read it. To change it, keep a copy.",
  sharedIsReadOnly: "Keep a copy first, and then you can change it.",
  keepCopy: "Keep a copy",
  damagedLink: "The link is damaged, or was cut short. Ask for it again. Nothing was changed.",

  sidebar: "Files and outline",
  files: "Files",
  outline: "Outline",
  search: "Search all files",
  matches: (count: number, isAll: boolean): string =>
    `${isAll ? "" : "The first "}${counted(count, "line")}`,
  newFile: "New file",
  addPicture: "Add a picture",
  fileName: "Name",
  newFileHelp:
    "Such as act-2. Its scenes come after those that you have. If the story ends before them, lead there with “go to”.",
  addFile: "Add the file",
  renameFile: "Rename the file",
  deleteFile: "Delete the file",
  newScriptComment: "Write more scenes here, or anything else that the adventure needs.",
  badName: 'A name cannot be empty, start with a dot, or hold any of \\ : * ? " < > |',
  nameTaken: (path: string): string => `There is already a file called ${path}.`,
  tooLarge: (name: string): string =>
    `${name} is larger than 25 MB. Make it smaller, and add it again.`,
  unknownPicture: (name: string): string =>
    `${name} is not a PNG, JPEG, GIF, WebP, AVIF or SVG picture. Save it as one of those.`,
  usePicture: "Put it in the script",
  notShown: "This file is kept with the project, and cannot be shown here.",

  script: "Script",
  insert: "Insert",
  insertable: {
    scene: "Scene",
    aloud: "Text to read aloud",
    note: "Note for the narrator",
    choice: "Choice",
    challenge: "Challenge",
    combat: "Combat",
    handout: "Handout",
    victory: "Ending: a victory",
    defeat: "Ending: a defeat",
  },
  jump: "Go to a scene…",
  whichScene: "Go to which scene?",
  jumpUnder: "Play will go there at the end of:",
  jumpHelp: "For one option alone, close this and click on that option first.",
  scenePicture:
    "A scene’s picture shows on the players’ screen and in the book. For one among the words, put the cursor in the text.",
  picture: "Picture…",
  nextField: "Type, then Tab for the next part",
  edit: "Edit",
  redo: "Redo",
  find: "Find and replace",
  indent: "Indent",
  outdent: "Indent less",
  definition: "Go to where this name is declared",
  rename: "Rename this name everywhere",
  tidy: "Tidy the layout",
  editorLabel: (file: string): string => `${file}. Press Escape and then Tab to leave it.`,
  editorPhrases: {
    "Rename request failed": "This cannot be renamed",
    "Find definition failed": "Its declaration cannot be found",
  },

  faults: "Faults",
  help: "Explain this line",
  moreInManual: "More in the manual",
  checking: "Checking…",
  stopped: "Checking has stopped",
  checkAgain: "Check again",
  summary: (errors: number, warnings: number): string =>
    [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")]
      .filter(Boolean)
      .join(", ") || "No faults",
  place: (file: string, line: number): string => `${file}, line ${line}`,
} as const;
