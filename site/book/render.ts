import { type FunctionComponent, h } from "preact";
import { renderToString } from "preact-render-to-string";

/** A Preact component as markup for `set:html`. Preact escapes every text and attribute in it. */
export function html<Props extends object>(
  component: FunctionComponent<Props>,
  props: Props,
): string {
  return renderToString(h(component, props));
}
