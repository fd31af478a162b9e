/** Who handed a file in, going by the name that a learning platform's export gave it. */
export interface HandIn {
  readonly person: string;
  /** Tells namesakes apart. */
  readonly id: string;
  /** What the person called it. Empty for the folder that holds their files. */
  readonly fileName: string;
}

const moodle = /^(?<person>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<fileName>.*)$/;
const canvas =
  /^(?<person>[\p{Ll}\p{Lo}'-]+)_(?:(?:LATE|late)_)?(?<id>\d{3,})_\d{3,}_(?<fileName>.+)$/u;
const blackboard = /^.+_(?<person>[^_]+)_attempt_\d{4}(?:-\d\d){5}_?(?<fileName>.*)$/;

export function parseHandIn(name: string): HandIn | null {
  for (const platform of [moodle, canvas, blackboard]) {
    const { person, id = '', fileName = '' } = platform.exec(name)?.groups ?? {};
    if (person === undefined) continue;
    // Canvas renames a file that is handed in again, which would break its imports.
    const original = platform === canvas ? fileName.replace(/-\d{1,2}(?=\.\w+$)/, '') : fileName;
    const named = original.startsWith('.') ? `submission${original}` : original;
    return { person: person.trim(), id, fileName: named };
  }
  return null;
}
