import type { JSX } from "preact";
import { loadPart } from "../parts.ts";
import { MAIN_SCRIPT } from "../projects/files.ts";
import type { RuleSet } from "../projects/rule-lines.ts";
import { type Genre, template } from "../projects/templates.ts";
import type { Studio } from "../studio.ts";
import { WORDS } from "../words.ts";
import { Dialog, useLoaded } from "./controls.tsx";

interface Props {
  studio: Studio;
  close(): void;
}

interface OptionsProps {
  name: string;
  legend: string;
  options: Record<string, readonly [label: string, about: string]>;
}

function Options({ name, legend, options }: OptionsProps): JSX.Element {
  return (
    <fieldset class="studio-options">
      <legend>{legend}</legend>
      {Object.entries(options).map(([value, [label, about]], index) => (
        <label key={value}>
          <input type="radio" name={name} value={value} defaultChecked={index === 0} />
          <span>
            <strong>{label}</strong> <small>{about}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function NewProjectDialog({ studio, close }: Props): JSX.Element {
  const create = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const title = String(form.get("title")).trim() || WORDS.untitled;
    const genre = form.get("genre") as Genre;
    const text = template(genre, form.get("rules") as RuleSet, title);
    close();
    studio.attempt(async () => {
      await studio.create(new Map([[MAIN_SCRIPT, text]]));
      // A blank page is for writing on, and a template for reading from the top.
      const line =
        genre === "blank" ? text.split("\n").findIndex((each) => /^ +!/.test(each)) + 1 : 1;
      studio.open?.goTo({ file: MAIN_SCRIPT, line });
    });
  };
  return (
    <Dialog title={WORDS.newProject} close={close}>
      <form onSubmit={create}>
        <label class="studio-field">
          {WORDS.title}
          <input
            type="text"
            name="title"
            placeholder={WORDS.untitled}
            maxLength={80}
            autocomplete="off"
          />
        </label>
        <Options name="genre" legend={WORDS.genre} options={WORDS.genres} />
        <Options name="rules" legend={WORDS.rules} options={WORDS.ruleSets} />
        <button class="studio-button primary">{WORDS.create}</button>
      </form>
    </Dialog>
  );
}

export function ExampleDialog({ studio, close }: Props): JSX.Element {
  const examples = useLoaded(() => loadPart("examples"), []);
  return (
    <Dialog title={WORDS.fromExample} close={close}>
      {examples instanceof Error && <p role="alert">{examples.message}</p>}
      {Array.isArray(examples) &&
        Object.entries(WORDS.exampleKinds).map(([kind, heading]) => (
          <section key={kind}>
            <h3>{heading}</h3>
            <div class={`studio-examples ${kind}`}>
              {examples
                .filter((example) => example.kind === kind)
                .map((example) => (
                  <button
                    key={example.name}
                    onClick={() => (close(), studio.attempt(() => studio.createFrom(example)))}
                  >
                    <strong>{example.title}</strong>{" "}
                    <small>
                      {kind === "recipe"
                        ? example.name.replaceAll("-", " ")
                        : example.blurb.replaceAll("*", "")}
                    </small>
                  </button>
                ))}
            </div>
          </section>
        ))}
    </Dialog>
  );
}
