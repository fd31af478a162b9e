import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { LanguageDescription } from '@shared/languages';
import { useEffect, useEffectEvent, useRef } from 'react';
import code from '@renderer/ui/code/Code.module.css';
import { useHighlighting } from '@renderer/ui/code/highlighting';
import classes from './Bench.module.css';

const grammar = new Compartment();

interface EditorProps {
  readonly path: string;
  readonly text: string;
  readonly languages: readonly LanguageDescription[];
  readonly onChange: (text: string) => void;
  readonly onHandIn: () => void;
}

/** Edits one file. Give it a key, so that Undo never brings back another file's text. */
export function Editor({ path, text, languages, onChange, onHandIn }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const highlighting = useHighlighting(path, languages);
  const report = useEffectEvent((typed: string) => typed === text || onChange(typed));
  const handIn = useEffectEvent(() => {
    onHandIn();
    return true;
  });
  const open = useEffectEvent(
    () =>
      new EditorView({
        parent: parent.current ?? undefined,
        doc: text,
        extensions: [
          EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
          EditorView.lineWrapping,
          lineNumbers(),
          highlightActiveLine(),
          highlightActiveLineGutter(),
          highlightSpecialChars(),
          history(),
          bracketMatching(),
          closeBrackets(),
          indentOnInput(),
          // The file's own, as Python refuses a mixture.
          indentUnit.of(/^(\t| {2,4})(?=\S)/m.exec(text)?.[0] ?? '    '),
          grammar.of([]),
          keymap.of([
            ...['Mod-Enter', 'Ctrl-Enter'].map((key) => ({ key, run: () => handIn() })),
            // Every key is saved already, and the browser would offer to save the page.
            { key: 'Mod-s', run: () => true },
            ...closeBracketsKeymap,
            ...defaultKeymap,
            ...historyKeymap,
            indentWithTab,
          ]),
          EditorView.updateListener.of(
            ({ docChanged, state }) => docChanged && report(state.doc.toString()),
          ),
        ],
      }),
  );

  useEffect(() => {
    const own = (view.current = open());
    return () => own.destroy();
  }, []);
  useEffect(() => {
    view.current?.dispatch({ effects: grammar.reconfigure(highlighting ?? []) });
  }, [highlighting]);
  // A reset, or typing in another tab.
  useEffect(() => {
    const own = view.current;
    if (!own || own.state.doc.eq(own.state.toText(text))) return;
    own.dispatch({ changes: { from: 0, to: own.state.doc.length, insert: text } });
  }, [text]);

  return <div ref={parent} className={`${code.code} ${classes.editor}`} />;
}
