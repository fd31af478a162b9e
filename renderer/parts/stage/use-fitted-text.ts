import { useLayoutEffect, useRef } from 'react';

const step = 0.94;
/** As a share of the stage's width. Any smaller could not be read from the room. */
const smallestSize = 0.011;
/** A word that is too wide even at this share of its size is broken instead. */
const leastForWholeWords = 0.7;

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
  element.style.removeProperty('overflow-wrap');
  const stageWidth = element.closest('[data-scene]')?.clientWidth;
  if (!stageWidth) return;
  const fullSize = Number.parseFloat(getComputedStyle(element).fontSize) / stageWidth;
  const isTooWide = () => element.scrollWidth > element.clientWidth;
  const shrink = (least: number) => {
    for (let size = fullSize; size >= least; size *= step) {
      element.style.fontSize = `${100 * size}cqw`;
      // Accents may stand a little outside their line.
      const isTooTall = element.scrollHeight > element.clientHeight + (size * stageWidth) / 2;
      if (!isTooTall && !isTooWide()) return;
    }
  };
  shrink(leastForWholeWords * fullSize);
  if (isTooWide()) element.style.overflowWrap = 'anywhere';
  shrink(smallestSize);
}
