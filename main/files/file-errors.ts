import { InputError } from '@shared/input-error';

const causes: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of that path is not a folder.',
  EEXIST: 'A file with that name already exists.',
  EISDIR: 'This path is a folder, not a file.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied.',
  EROFS: 'That disk is read-only.',
  ELOOP: 'The symbolic links in this path form a loop.',
  ENAMETOOLONG: 'That name is too long.',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** What is wrong with the user's file, in words. Any other error is thrown again. */
export function causeOf(error: unknown): string {
  const cause = error instanceof InputError ? error.message : causes[errorCode(error)];
  if (cause === undefined) throw error;
  return cause;
}

/** Runs work on a path that the user named, so that any fault in it names the path and the cause. */
export async function withUserPath<Result>(
  path: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
