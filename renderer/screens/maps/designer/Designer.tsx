import { Button, SegmentedControl } from '@mantine/core';
import { longestMapName } from '@shared/ipc/maps';
import { gridSize } from '@shared/maps/grid';
import type { CellTint } from '@shared/maps/overlays';
import { IconDeviceFloppy } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { useStore } from 'zustand';
import { goBack } from '@renderer/navigation/routes';
import { HistoryButtons } from '@renderer/ui/HistoryButtons';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';
import { Screen } from '@renderer/ui/Screen';
import { useTileArt } from '@renderer/viewer/boards/use-tile-art';
import { GeneratorButton } from '../judging/GeneratorButton';
import { JudgingPanel } from '../judging/JudgingPanel';
import type { CanvasView } from './canvas-view';
import classes from './Designer.module.css';
import { DesignerDrop } from './DesignerDrop';
import { type Editor, useEditor, useGrid } from './editor';
import { MapCanvas } from './MapCanvas';
import { ProblemsPanel } from './ProblemsPanel';
import { ResizeButton } from './ResizeButton';
import { ResumedNotice } from './ResumedNotice';
import { type Session, untitled } from './session';
import { designerShortcuts } from './shortcuts';
import { StatusBar } from './StatusBar';
import { SymmetryPicker } from './SymmetryPicker';
import { TextPane } from './TextPane';
import { TilePicker } from './TilePicker';
import { ToolRail } from './ToolRail';
import { useClipboard } from './use-clipboard';

interface SessionProps {
  readonly session: Session;
}

export function Designer({ session }: SessionProps) {
  const { editor, game } = session;
  const [canvas, setCanvas] = useState<CanvasView | null>(null);
  const [pane, setPane] = useState(editor.state.unread ? 'Text' : 'Analysis');
  const { mutate: save } = useMutation({
    meta: { failure: 'Could not save the map' },
    mutationFn: () => session.save(),
    onError: () => editor.state.unread && setPane('Text'),
  });
  const shortcuts = designerShortcuts(editor, canvas, save);
  useShortcuts(shortcuts);
  useClipboard(editor);
  const art = useTileArt(game);
  if (!art) throw new Error(`The board of ${game.name} cannot paint tiles`);

  return (
    <Screen
      title={<NameField editor={editor} />}
      subtitle={<SaveState session={session} />}
      onBack={goBack}
      actions={<Actions session={session} onSave={() => save()} />}
    >
      <DesignerDrop session={session} />
      <div className={classes.designer}>
        <div className={`panel ${classes.easel}`}>
          <div className={classes.top}>
            <TilePicker editor={editor} art={art} />
            <SymmetryPicker editor={editor} />
          </div>
          <ToolRail editor={editor} />
          <MapCanvas editor={editor} art={art} onReady={setCanvas} />
          <StatusBar editor={editor} canvas={canvas} shortcuts={shortcuts} />
        </div>
        <SidePanels session={session} canvas={canvas} pane={pane} onPane={setPane} />
      </div>
    </Screen>
  );
}

function NameField({ editor }: { readonly editor: Editor }) {
  const name = useEditor(editor, (state) => state.name);
  return (
    <input
      className={classes.name}
      aria-label="Map name"
      placeholder={untitled}
      maxLength={longestMapName}
      value={name}
      title={name}
      data-long={name.length > 16 || undefined}
      onChange={(event) => editor.set({ name: event.currentTarget.value })}
    />
  );
}

function SaveState({ session }: SessionProps) {
  const { map, isChanged } = useStore(session.saving);
  const isUnread = useEditor(session.editor, ({ unread }) => unread !== null);
  const describe = () => {
    if (isUnread) return 'Text not saved';
    if (isChanged) return 'Unsaved changes';
    if (map?.isBuiltIn) return 'A new copy';
    if (!map) return 'A new map';
    return map.isPlayable ? 'Saved' : 'Saved as a draft';
  };
  return (
    <output aria-label="Saving">
      {session.game.name} · {describe()}
    </output>
  );
}

function Actions({
  session: { editor, game },
  onSave,
}: SessionProps & { readonly onSave: () => void }) {
  const { past, present, future } = useEditor(editor, ({ history }) => history);
  const isUnread = useEditor(editor, ({ unread }) => unread !== null);
  const hasError = editor.problemsOf(present.grid).some(({ severity }) => severity === 'error');
  return (
    <>
      <HistoryButtons
        undo={past.length > 0 || isUnread ? () => editor.undo() : null}
        redo={future.length > 0 ? () => editor.redo() : null}
      />
      <ResizeButton editor={editor} />
      <GeneratorButton
        game={game}
        {...gridSize(present.grid)}
        onGenerate={(grid) => editor.replace(grid)}
      />
      <Button leftSection={<IconDeviceFloppy size={18} />} onClick={onSave}>
        {hasError ? 'Save as draft' : 'Save'}
      </Button>
    </>
  );
}

interface SidePanelsProps extends SessionProps {
  readonly canvas: CanvasView | null;
  readonly pane: string;
  readonly onPane: (pane: string) => void;
}

function SidePanels({ session, canvas, pane, onPane }: SidePanelsProps) {
  const { editor, game, draftId } = session;
  const grid = useGrid(editor);
  const name = useEditor(editor, (state) => state.name.trim() || untitled);
  const showTint = useCallback((tint: CellTint | null) => editor.set({ tint }), [editor]);
  return (
    <div className={classes.side}>
      <ResumedNotice session={session} />
      <SegmentedControl
        aria-label="Pane"
        data={['Analysis', 'Text']}
        value={pane}
        onChange={onPane}
      />
      <div className={classes.panes}>
        {pane === 'Text' && <TextPane editor={editor} />}
        <ProblemsPanel editor={editor} canvas={canvas} />
        {/* Hidden rather than removed, so that a balance check goes on. */}
        <div hidden={pane !== 'Analysis'}>
          <JudgingPanel game={game} grid={grid} name={name} draftId={draftId} onTint={showTint} />
        </div>
      </div>
    </div>
  );
}
