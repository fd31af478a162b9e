import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';

/** Counts files before they are read, so that an oversized entry is refused quickly. */
export class FileBudget {
  private bytes = 0;
  private files = 0;

  spend(bytes: number): void {
    this.bytes += bytes;
    this.files++;
    if (this.bytes > limits.entryBytes) {
      throw new InputError(
        `It is larger than an entry's limit of ${limits.entryBytes / megabyte} MB.`,
      );
    }
    if (this.files > limits.entryFiles) {
      throw new InputError(`It holds more than an entry's limit of ${limits.entryFiles} files.`);
    }
  }
}
