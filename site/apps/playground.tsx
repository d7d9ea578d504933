/** @jsxImportSource preact */
import { render } from "preact";
import { Bench } from "../playground/bench.ts";
import { Playground } from "../playground/page.tsx";
import { pageData } from "../table/page-data.ts";
import "../playground/playground.css";

const root = document.getElementById("app") ?? document.body;
const draw = (): void => queueMicrotask(() => render(<Playground bench={bench} />, root));
const bench = new Bench(pageData<{ checker: string }>().checker, draw);
