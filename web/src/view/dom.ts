// Making elements. Text only ever goes in as text.

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

export function button(attributes: Attributes, onClick: (event: MouseEvent) => void, ...children: Child[]): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

export function choice(
  id: string,
  label: string,
  options: [value: string, title: string][],
  chosen: string,
  onChange: (value: string) => void,
): HTMLElement {
  const select = make("select", { id }, ...options.map(([value, title]) => new Option(title, value, false, value === chosen)));
  select.addEventListener("change", () => {
    onChange(select.value);
  });
  return make("div", { class: "field" }, make("label", { for: id }, label), select);
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An element that is made anew only when what it shows has changed, since that breaks off a tap. */
export class Region {
  private shown: string | undefined;

  constructor(readonly element: HTMLElement) {}

  show(value: unknown, build: () => Child[] = () => []): void {
    const key = JSON.stringify(value);
    if (key === this.shown) return;
    this.shown = key;
    const focused = this.element.contains(document.activeElement) ? document.activeElement?.id : undefined;
    this.element.replaceChildren(...present(build()));
    if (focused !== undefined) (document.getElementById(focused) ?? document.querySelector("h1"))?.focus();
  }
}
