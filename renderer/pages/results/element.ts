/** Children that are strings become text, so no name can become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(text: string, onclick: () => void, ariaLabel = text): HTMLButtonElement {
  return element('button', { type: 'button', onclick, ariaLabel, title: ariaLabel }, text);
}
