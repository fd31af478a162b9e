declare module 'edmonds-blossom-fixed' {
  /** A maximum-weight matching: for each vertex, its partner or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    isMaximumCardinality: boolean,
  ): number[];
}
