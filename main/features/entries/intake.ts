import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { counted } from '@shared/words';

export interface IntakeOptions {
  readonly signal?: AbortSignal;
  /** What an unsaved import already holds in memory. */
  readonly heldBytes?: number;
}

/** Files that are refused for their size or their number alone. */
export class OverLimit extends InputError {}

/** What one import may take in, and the zips that it has open. */
export class Intake {
  private bytes: number;
  private files = 0;
  private readonly openZips: { close(): void }[] = [];

  private constructor(private readonly options: IntakeOptions) {
    this.bytes = options.heldBytes ?? 0;
  }

  static async during<Result>(
    work: (intake: Intake) => Promise<Result>,
    options: IntakeOptions = {},
  ): Promise<Result> {
    const intake = new Intake(options);
    try {
      return await work(intake);
    } finally {
      for (const zip of intake.openZips) zip.close();
    }
  }

  /** Call before reading. What is refused is not counted, so smaller things still get in. */
  admitBytes(bytes: number): void {
    this.options.signal?.throwIfAborted();
    if (this.bytes + bytes > limits.importBytes) {
      throw overImportLimit(`${limits.importBytes / megabyte} MB`);
    }
    this.bytes += bytes;
  }

  admitFiles(files: number): void {
    this.options.signal?.throwIfAborted();
    if (this.files + files > limits.importFiles) {
      throw overImportLimit(counted(limits.importFiles, 'file'));
    }
    this.files += files;
  }

  closeLater(zip: { close(): void }): void {
    this.openZips.push(zip);
  }
}

function overImportLimit(limit: string): InputError {
  return new OverLimit(
    `These files pass the limit of ${limit} for one import. Add fewer at a time.`,
  );
}

export function checkEntrySize(files: number, bytes: number): void {
  if (bytes > limits.entryBytes) {
    throw new OverLimit(
      `The submission is larger than an entry's limit of ${limits.entryBytes / megabyte} MB.`,
    );
  }
  if (files > limits.entryFiles) {
    throw new OverLimit(
      `The submission holds more than an entry's limit of ${limits.entryFiles} files.`,
    );
  }
}
