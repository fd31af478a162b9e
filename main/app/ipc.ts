import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import log from 'electron-log/main.js';
import { z } from 'zod';
import { InputError, messageOf } from '@shared/input-error';
import { channels } from '@shared/ipc/bridge';
import {
  type Answer,
  type Input,
  type OperationName,
  operations,
  type Output,
} from '@shared/ipc/contract';
import { projectorOperations } from '@shared/ipc/show';
import { describeStorageFault } from '@main/files/storage-faults';
import { JobCancelled } from '@main/play/jobs';
import { pageAddress } from './page';
import { isProjector } from './projector';

export type Handlers = {
  readonly [Name in OperationName]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>;
};

/** The one door into the main process: every caller and every input is checked here. */
export function serveOperations(handlers: () => Promise<Handlers>, libraryFolder: string): void {
  ipcMain.handle(
    channels.call,
    async (event, name: unknown, input: unknown): Promise<Answer<unknown>> => {
      try {
        if (!isFromOurPage(event) || !isOperation(name) || !mayCall(event, name))
          throw new Error('This window is not allowed to make that request.');
        return { ok: true, parcel: new Set([await dispatch(await handlers(), name, input)]) };
      } catch (error) {
        if (error instanceof JobCancelled) return { ok: true, parcel: new Set([null]) };
        const isInputError = error instanceof InputError;
        if (!isInputError) log.error(name, error);
        const storageFault = describeStorageFault(error, libraryFolder);
        if (storageFault) {
          const message = `${storageFault} Then try again: nothing has been lost.`;
          return { ok: false, message, isInputError: true };
        }
        return { ok: false, message: messageOf(error), isInputError };
      }
    },
  );
}

function isFromOurPage({ senderFrame, sender }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url.split('#')[0] === pageAddress;
}

/** The room is looking at the projector, so it can ask for nothing that it has not been shown. */
function mayCall({ sender }: IpcMainInvokeEvent, name: OperationName): boolean {
  return !isProjector(sender) || projectorOperations.includes(name);
}

function isOperation(name: unknown): name is OperationName {
  return typeof name === 'string' && Object.hasOwn(operations, name);
}

function dispatch<Name extends OperationName>(handlers: Handlers, name: Name, input: unknown) {
  const parsed = operations[name].input.safeParse(input);
  if (!parsed.success) throw new InputError(z.prettifyError(parsed.error));
  return handlers[name](parsed.data as Input<Name>);
}
