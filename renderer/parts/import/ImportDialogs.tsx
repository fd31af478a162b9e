import type { Game } from '@shared/games/game';
import { hasPreview, useImport } from './import-store';
import { ImportPreview } from './ImportPreview';
import { PasteDialog } from './PasteDialog';

export function ImportDialogs({ game }: { readonly game: Game }) {
  const isPasting = useImport((state) => state.isPasting);
  const isPreviewing = useImport(hasPreview);
  if (isPreviewing) return <ImportPreview game={game} />;
  return isPasting ? <PasteDialog /> : null;
}
