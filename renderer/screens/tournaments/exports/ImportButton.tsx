import { Button, type ButtonProps } from '@mantine/core';
import { exportKinds } from '@shared/exports/kinds';
import { IconFileImport } from '@tabler/icons-react';
import { showSection } from '@renderer/navigation/routes';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useImportTournament } from './use-import-tournament';

const tournamentEnding = `.${exportKinds.tournament.extension}`;

/** While it is on screen, the window takes dropped tournament files, and passes bots on. */
export function ImportButton(props: ButtonProps) {
  const importTournament = useImportTournament();
  const addBots = useAddBots();
  const takeDrop = (paths: string[]) => {
    if (paths.some((path) => path.toLowerCase().endsWith(tournamentEnding)))
      return importTournament(paths);
    showSection('entries');
    addBots({ paths });
  };
  return (
    <>
      <Button
        variant="default"
        {...props}
        leftSection={<IconFileImport size="1.2em" />}
        onClick={() => importTournament()}
      >
        Import a tournament
      </Button>
      <FileDrop label="Drop a tournament file, or bots" onDrop={takeDrop} />
    </>
  );
}
