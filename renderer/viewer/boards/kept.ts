/** Holds something that is costly to paint, for as long as what it was painted from stays the same. */
export class Kept<Value> {
  private kept: { key: readonly unknown[]; value: Value } | null = null;

  /** The parts of `key` are compared by identity. */
  for(key: readonly unknown[], make: () => Value): Value {
    if (!this.kept?.key.every((part, index) => part === key[index])) {
      this.kept = { key, value: make() };
    }
    return this.kept.value;
  }
}
