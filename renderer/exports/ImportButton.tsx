import { Button, type ButtonProps } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { FileDrop } from '../components/FileDrop';
import { useImportTournament } from './use-import-tournament';

/** While it is on screen, tournament files can also be dropped on the window. */
export function ImportButton(props: ButtonProps) {
  const importTournament = useImportTournament();
  return (
    <>
      <Button
        variant="default"
        {...props}
        leftSection={<IconFileImport size="1.2em" />}
        onClick={() => importTournament()}
      >
        Import
      </Button>
      <FileDrop label="Drop a .ringside file to import its tournament" onDrop={importTournament} />
    </>
  );
}
