import { Annotation } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { Text } from '@mantine/core';
import { InputError } from '@shared/input-error';
import { gridToText } from '@shared/maps/grid';
import { useEffect, useRef, useState } from 'react';
import source from '@renderer/parts/source/Source.module.css';
import classes from './Designer.module.css';
import type { Editor } from './editor';

const fromCanvas = Annotation.define<true>();

/** The map in its game's own format. Text that cannot be read leaves the map as it was. */
export function TextPane({ editor }: { readonly editor: Editor }) {
  const parent = useRef<HTMLDivElement>(null);
  const [mistake, setMistake] = useState<string | null>(null);
  useEffect(() => {
    if (!parent.current) return undefined;
    return connectText(parent.current, editor, setMistake);
  }, [editor]);
  return (
    <div className={`panel ${source.browser}`}>
      <div ref={parent} className={`${source.code} ${classes.text}`} />
      {mistake ? (
        <Text role="alert" size="sm" p="xs" c="var(--live)">
          {mistake}
        </Text>
      ) : (
        <Text size="xs" p="xs" c="dimmed">
          Type here, or paste a map from a file or a forum post.
        </Text>
      )}
    </div>
  );
}

/** Returns how to stop. */
function connectText(
  parent: HTMLElement,
  editor: Editor,
  report: (mistake: string | null) => void,
) {
  let isReading = false;
  const read = (text: string) => {
    isReading = true;
    try {
      editor.replace(editor.format.read(text), 'typing');
      report(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
    } finally {
      isReading = false;
    }
  };

  const view = new EditorView({
    parent,
    doc: gridToText(editor.drawing.grid),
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
  const unsubscribe = editor.store.subscribe(({ history }, before) => {
    const { grid } = history.present;
    if (isReading || grid === before.history.present.grid) return;
    const insert = gridToText(grid);
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: Math.min(view.state.selection.main.head, insert.length) },
      annotations: fromCanvas.of(true),
    });
    report(null);
  });
  return () => {
    unsubscribe();
    view.destroy();
  };
}
