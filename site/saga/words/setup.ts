import type { SetupPart } from "../../../runtime/saga/setup-rules.ts";
import { topic } from "../../table/words/catalogue.ts";

/** The guided set-up. Each part has its name and its rule. */
export const setupWords = topic(
  {
    start: "Who sets out?",
    startHint: "Take a ready-made opening, which you can still change, or make your own.",
    makeOwn: "Make your own",
    against: (shadow: string): string => `against ${shadow}`,
    veteran: "The saga is won",
    veteranHint:
      "The hero may retire, or set out against a new shadow with all their XP and cards. The elixir now costs half.",
    newSaga: "Start a new saga",
    retire: "Retire",
    whole: "Ready to set out?",
    wholeHint: "Tap a line to change it.",
    brokenHint: "Not yet. Tap each line that breaks a rule, and change it.",
    setOut: "Set out",
    none: "None",
    skip: "Go without",
    parts: {
      hero: [
        "Hero",
        "Any character, or an ordinary figure, who is given the Incarnation ability. Only the hero gains XP.",
      ],
      people: ["People", "A stateless or mercenary hero binds to one people."],
      heroKit: ["Hero’s kit", "At most as many artifacts and spells as the hero’s rank."],
      mentor: [
        "Mentor",
        "Of the hero’s people, and of equal rank or higher. With no mentor there is no gift, and Act 1 pays double XP.",
      ],
      mentorKit: ["Mentor’s kit", "At most as many artifacts and spells as the mentor’s rank."],
      gift: [
        "Gift",
        "One in the hero’s lifetime, from the mentor. It costs half, and is lost when the saga is won.",
      ],
      shadow: ["Shadow", "The enemy who waits in Act 3. It costs at most twice the hero."],
      shadowCards: ["Shadow’s cards", "Up to 2 experience cards and 1 artifact, free."],
      elixir: [
        "Elixir",
        "What the hero wins: an artifact, which the shadow uses until then, or one of the shadow’s abilities.",
      ],
    } satisfies Record<SetupPart, [string, string]>,
  },
  {
    start: "Wer bricht auf?",
    startHint:
      "Nimm einen fertigen Anfang, den du noch ändern kannst, oder stell deinen eigenen zusammen.",
    makeOwn: "Selbst zusammenstellen",
    against: (shadow) => `gegen ${shadow}`,
    veteran: "Die Saga ist gewonnen",
    veteranHint:
      "Der Held darf sich zur Ruhe setzen oder mit allen EP und Karten gegen einen neuen Schatten ziehen. Das Elixier kostet nun die Hälfte.",
    newSaga: "Neue Saga beginnen",
    retire: "Zur Ruhe setzen",
    whole: "Bereit zum Aufbruch?",
    wholeHint: "Tippe eine Zeile an, um sie zu ändern.",
    brokenHint: "Noch nicht. Tippe jede Zeile an, die eine Regel verletzt, und ändere sie.",
    setOut: "Aufbrechen",
    none: "Ohne",
    skip: "Weiter ohne",
    parts: {
      hero: [
        "Held",
        "Ein beliebiger Charakter oder eine gewöhnliche Figur, die die Fähigkeit Inkarnation erhält. Nur der Held bekommt EP.",
      ],
      people: ["Volk", "Ein staatenloser Held oder Söldner bindet sich an ein Volk."],
      heroKit: [
        "Ausrüstung des Helden",
        "Höchstens so viele Artefakte und Zauber, wie sein Rang beträgt.",
      ],
      mentor: [
        "Mentor",
        "Aus dem Volk des Helden und mindestens von dessen Rang. Ohne Mentor gibt es keine Gabe, und Akt 1 bringt doppelte EP.",
      ],
      mentorKit: [
        "Ausrüstung des Mentors",
        "Höchstens so viele Artefakte und Zauber, wie sein Rang beträgt.",
      ],
      gift: [
        "Gabe",
        "Eine im Leben des Helden, vom Mentor. Sie kostet die Hälfte und geht mit dem Sieg in der Saga verloren.",
      ],
      shadow: [
        "Schatten",
        "Der Feind, der in Akt 3 wartet. Er kostet höchstens das Doppelte des Helden.",
      ],
      shadowCards: ["Karten des Schattens", "Bis zu 2 Erfahrungskarten und 1 Artefakt, kostenlos."],
      elixir: [
        "Elixier",
        "Was der Held gewinnt: ein Artefakt, das der Schatten bis dahin nutzt, oder eine Fähigkeit des Schattens.",
      ],
    },
  },
);
