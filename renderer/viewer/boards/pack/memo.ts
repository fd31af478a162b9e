/** Works a value out once for each object, as a board is painted many times from the same state. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** The same, for the two ends of a step. */
export function oncePerPair<Key extends object, Value>(
  make: (before: Key, after: Key) => Value,
): (before: Key, after: Key) => Value {
  const from = oncePer((before: Key) => oncePer((after: Key) => make(before, after)));
  return (before, after) => from(before)(after);
}
