import { Button, Menu, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure, useFileDialog } from '@mantine/hooks';
import { isClutter } from '@shared/clutter';
import { IconFileZip, IconFolder, IconTerminal2, IconUpload } from '@tabler/icons-react';
import { type FileWithPath, fromEvent } from 'file-selector';
import { DropCover } from '@renderer/ui/DropCover';
import { type SentFile, useHandIn } from '../api/actions';
import { useFreeze } from '../api/queries';
import { useSession } from '../api/session';
import { Copyable } from '../Copyable';

/** The ways to hand in a bot that was written somewhere else. */
export function UploadMenu({ mainFile }: { readonly mainFile: string }) {
  const { handIn } = useHandIn();
  const token = useSession((session) => session.token);
  const [isCommandShown, command] = useDisclosure();
  const picking = {
    resetOnOpen: true,
    onChange: (files: FileList | null) => files?.length && handIn(filesToSend([...files])),
  };
  const files = useFileDialog(picking);
  const folder = useFileDialog({ ...picking, directory: true });

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button variant="default" px="sm" leftSection={<IconUpload size={16} />}>
            Upload
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconFileZip size={16} />} onClick={files.open}>
            Files or a zip…
          </Menu.Item>
          <Menu.Item leftSection={<IconFolder size={16} />} onClick={folder.open}>
            A folder…
          </Menu.Item>
          <Menu.Item leftSection={<IconTerminal2 size={16} />} onClick={command.open}>
            From a terminal…
          </Menu.Item>
          <Menu.Label>You can also drop files on this page.</Menu.Label>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={isCommandShown} onClose={command.close} title="Hand in from a terminal">
        <Stack gap="sm">
          <Text size="sm">
            Run this in your bot’s folder, with your own file’s name. The result appears on this
            page. Keep the command private: anyone who has it can hand in as you.
          </Text>
          <Copyable
            label="Command"
            text={`curl -H "Authorization: Bearer ${token}" -F "file=@${mainFile.replaceAll(/[^\w./-]/g, '_')}" ${location.origin}/api/bots`}
          />
          <Text size="xs" c="dimmed">
            Add another -F for each further file, or send a zip. In Windows PowerShell, write
            curl.exe.
          </Text>
        </Stack>
      </Modal>
    </>
  );
}

export function DropToHandIn() {
  const { handIn } = useHandIn();
  const label = useFreeze() ?? 'Drop to hand in';
  const onDrop = (event: DragEvent) =>
    handIn(
      fromEvent(event).then((items) => filesToSend(items.filter((one) => one instanceof File))),
    );
  return <DropCover label={label} onDrop={onDrop} />;
}

/** The room would leave out a folder's `.git` or `venv` too, but only after they had been sent. */
function filesToSend(files: readonly (File & Partial<FileWithPath>)[]): SentFile[] {
  return files.flatMap((file) => {
    const path = (file.relativePath ?? (file.webkitRelativePath || file.name)).replace(
      /^\.?\//,
      '',
    );
    return path.split('/').slice(1).some(isClutter) ? [] : { path, content: file };
  });
}
