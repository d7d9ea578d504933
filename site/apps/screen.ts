import { pageData } from "../table/page-data.ts";

document.getElementById("app")?.append(pageData().adventure.title);
