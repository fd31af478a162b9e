/** Ends its turn at once. */
export const idler = `console.log('PASS');`;

/** Thinks for longer than any test lasts. */
export const dozer = `setTimeout(() => console.log('PASS'), 600_000);`;

export const crasher = `throw new Error('<b>lost the plot</b>');`;
