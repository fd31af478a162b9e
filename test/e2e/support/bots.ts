/** Ends its turn at once. */
export const idler = `console.log('PASS');`;

/** Thinks for a long while before it ends its turn, so that a test can catch it in play. */
export const dozer = (thinkingMs: number) =>
  `setTimeout(() => console.log('PASS'), ${thinkingMs});`;

export const crasher = `throw new Error('<b>lost the plot</b>');`;
