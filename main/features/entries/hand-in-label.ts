import type { Item } from './item';

/** What an export's name for one file or folder says. Whatever it leaves out is empty. */
export interface Label {
  readonly item: Item;
  /** A student or a team. */
  readonly person: string;
  /** Tells namesakes apart. */
  readonly id: string;
  /** The student's username, where the name has that too. */
  readonly account: string;
  /** Who handed it in for the team. */
  readonly member: string;
  /** When it was handed in, where the export holds every attempt. */
  readonly attempt: string;
  /** Rises with each upload, where attempts are not told apart. */
  readonly upload: string;
  /** What the person called it. Empty for the folder that holds their files. */
  readonly fileName: string;
}
