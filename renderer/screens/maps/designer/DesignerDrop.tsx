import { InputError } from '@shared/input-error';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { fileNameOf } from '@renderer/parts/files/announce-saved';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { takeMap } from './commands';
import { type Session, untitled } from './session';

/** A dropped map file replaces the drawing, as a pasted map does. */
export function DesignerDrop({ session: { editor, game } }: { readonly session: Session }) {
  const { mutate } = useMutation({
    meta: {
      failure: ([path, another]: string[]) =>
        `Could not open ${path && !another ? fileNameOf(path) : 'the files'}`,
    },
    async mutationFn([path, another]: string[]) {
      if (!path || another) {
        throw new InputError(
          'Drop one map file here. To add several, drop them on the Maps screen.',
        );
      }
      const { name, ...found } = await call('readMap', { game: game.id, path });
      takeMap(editor, found, `Opened ${fileNameOf(path)}`);
      if (editor.state.name === untitled) editor.set({ name });
    },
  });
  return <FileDrop label="Drop a map file to replace the drawing" onDrop={mutate} />;
}
