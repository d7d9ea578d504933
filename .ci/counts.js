// Prints `N passed, N failed` from Vitest's JSON report and the exit status of `npm test`.
import { readFileSync } from "node:fs";

const [file, status] = process.argv.slice(2);
const { numPassedTests = 0, numFailedTests = 0 } = JSON.parse(readFileSync(file, "utf8") || "{}");
// A step that fails outside any test, such as the linter or a test file that cannot load, is one failure.
const failed = Math.max(numFailedTests, status === "0" ? 0 : 1);
console.log(`${numPassedTests} passed, ${failed} failed`);
