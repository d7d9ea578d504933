/** @jsxImportSource preact */
import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Console } from "../console/console.tsx";
import { Menu } from "../menu/menu.tsx";
import { Seating } from "../menu/seating.tsx";
import { Look } from "../screen/look.ts";
import { consoleWords } from "../words/console.ts";
import { menuWords } from "../words/menu.ts";
import { App } from "./context.ts";
import type { Desk } from "./desk.ts";
import { Crash, Warnings } from "./warnings.tsx";

const WIDE_REM = 54;

function View({ desk }: { desk: Desk }): JSX.Element | null {
  const [error] = useErrorBoundary((thrown) => desk.fail(thrown));
  if (error) return null;
  if (desk.view === "setup") return <Seating />;
  return desk.view !== "menu" && desk.session ? <Console session={desk.session} /> : <Menu />;
}

export function Root({ desk }: { desk: Desk }): JSX.Element {
  const { language } = desk.adventure;
  const element = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(false);
  // The room that the table is given decides its layout, since it may be a part of a page.
  const measure = (): void => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    setWide((element.current?.clientWidth ?? 0) >= WIDE_REM * rem);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <App.Provider value={{ desk, w: { ...consoleWords(language), ...menuWords(language) } }}>
      <div
        ref={element}
        class={`table ${wide ? "wide" : "narrow"}`}
        role={desk.options.page ? "main" : undefined}
        lang={language}
        onClickCapture={desk.guard.screen}
        onPointerDownCapture={desk.guard.notePointer}
      >
        <Look.Provider value={{ language, root: desk.options.root }}>
          {desk.view !== "players" && <Warnings />}
          {desk.crash === null ? <View desk={desk} /> : <Crash />}
        </Look.Provider>
      </div>
    </App.Provider>
  );
}
