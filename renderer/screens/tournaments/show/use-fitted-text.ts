import { useLayoutEffect, useRef } from 'react';

const step = 0.94;
/** As a share of the stage's width. Any smaller could not be read from the room. */
const smallestSize = 0.0095;

/** Shrinks an element's text until no word is cut and no line is lost. */
export function useFittedText(text: string) {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    fit(element);
    // A script's font is loaded when it is first needed.
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => fit(element));
  }, [text]);
  return ref;
}

/** The size is set in the stage's own unit, so it holds when the window is resized. */
function fit(element: HTMLElement): void {
  element.style.removeProperty('font-size');
  const stageWidth = element.closest('[data-scene]')?.clientWidth;
  if (!stageWidth) return;
  let size = Number.parseFloat(getComputedStyle(element).fontSize) / stageWidth;
  // Accents may stand a little outside their line.
  const overflows = () =>
    element.scrollWidth > element.clientWidth ||
    element.scrollHeight > element.clientHeight + (size * stageWidth) / 2;
  while (size > smallestSize && overflows()) {
    size *= step;
    element.style.fontSize = `${100 * size}cqw`;
  }
}
