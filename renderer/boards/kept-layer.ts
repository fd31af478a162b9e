/** Holds a layer for as long as what it was painted from stays the same. */
export class KeptLayer {
  private kept: { key: readonly unknown[]; layer: OffscreenCanvas } | null = null;

  /** The parts of `key` are compared by identity. */
  for(key: readonly unknown[], paint: () => OffscreenCanvas): OffscreenCanvas {
    if (!this.kept?.key.every((part, index) => part === key[index])) {
      this.kept = { key, layer: paint() };
    }
    return this.kept.layer;
  }
}
