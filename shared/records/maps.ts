export interface MapRecord {
  readonly id: number;
  readonly game: string;
  readonly name: string;
  readonly isBuiltIn: boolean;
  readonly isArchived: boolean;
  readonly versionId: number;
  readonly text: string;
  /** False for a draft: a map that was saved with errors in it. */
  readonly isPlayable: boolean;
}
