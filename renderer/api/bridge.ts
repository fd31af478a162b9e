import { InputError } from '@shared/input-error';
import type { Bridge } from '@shared/ipc/bridge';
import type { Input, OperationName, Output } from '@shared/ipc/contract';

declare global {
  interface Window {
    readonly ringside: Bridge<File>;
  }
}

type Arguments<Name extends OperationName> = Input<Name> extends undefined ? [] : [Input<Name>];

/** Asks the main process, and turns a failed answer back into the error that it was. */
export async function call<Name extends OperationName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<Output<Name>> {
  const answer = await window.ringside.call(name, input as Input<Name>);
  if (!answer.ok)
    throw answer.isInputError ? new InputError(answer.message) : new Error(answer.message);
  const [value] = answer.parcel;
  return value as Output<Name>;
}
