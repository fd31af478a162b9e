import { Annotation } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { Button, Stack, Text } from '@mantine/core';
import { gridToText } from '@shared/maps/grid';
import { useEffect, useRef, useState } from 'react';
import source from '@renderer/parts/source/Source.module.css';
import code from '@renderer/ui/code/Code.module.css';
import classes from './Designer.module.css';
import { type Editor, useEditor } from './editor';

const fromCanvas = Annotation.define<true>();

/** The map in its game's own format. Text that cannot be read leaves the map as it was. */
export function TextPane({ editor }: { readonly editor: Editor }) {
  const parent = useRef<HTMLDivElement>(null);
  const [note, setNote] = useState<string>();
  const mistake = useEditor(editor, ({ unread }) => unread?.mistake);
  useEffect(() => {
    if (!parent.current) return undefined;
    return connectText(parent.current, editor, setNote);
  }, [editor]);
  return (
    <div className={`panel ${source.browser}`}>
      <div ref={parent} className={`${code.code} ${classes.text}`} />
      {mistake ? (
        <Stack gap="xs" p="xs">
          <Text role="alert" size="sm" c="var(--live)">
            {mistake}
          </Text>
          <Button variant="default" size="compact-sm" onClick={() => editor.set({ unread: null })}>
            Discard this text
          </Button>
        </Stack>
      ) : (
        <Text size="xs" p="xs" c="dimmed">
          {note ?? 'Type here, or paste a map from a file or a forum post.'}
        </Text>
      )}
    </div>
  );
}

/** Returns how to stop. */
function connectText(
  parent: HTMLElement,
  editor: Editor,
  report: (note: string | undefined) => void,
) {
  let isReading = false;
  const read = (text: string) => {
    isReading = true;
    try {
      report(editor.type(text));
    } finally {
      isReading = false;
    }
  };

  const view = new EditorView({
    parent,
    doc: editor.state.unread?.text ?? gridToText(editor.drawing.grid),
    extensions: [
      EditorView.contentAttributes.of({ 'aria-label': 'Map as text', 'data-shares-undo': '' }),
      highlightSpecialChars(),
      lineNumbers(),
      EditorView.domEventHandlers({ blur: () => editor.endRun() }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = !transactions.some((change) => change.annotation(fromCanvas));
        if (docChanged && isTyped) read(state.doc.toString());
      }),
    ],
  });

  // What is being typed is left as typed, although the reader tidies it.
  const unsubscribe = editor.store.subscribe(({ history, unread }, before) => {
    const { grid } = history.present;
    const isStale = grid !== before.history.present.grid || before.unread !== null;
    if (isReading || unread || !isStale) return;
    const insert = gridToText(grid);
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: Math.min(view.state.selection.main.head, insert.length) },
      annotations: fromCanvas.of(true),
    });
    report(undefined);
  });
  return () => {
    unsubscribe();
    view.destroy();
  };
}
