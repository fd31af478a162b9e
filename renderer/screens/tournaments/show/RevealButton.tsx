import { Button, Group, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { currentRoute, openRoute } from '@renderer/navigation/routes';

const wordings = {
  look: {
    label: 'See all results',
    text: 'Every screen except the projector will show the results that the room has not seen. Make sure that this display is not mirrored.',
  },
  end: {
    label: 'End the show',
    text: 'The projector closes, and every screen shows all results, including those that the room has not seen.',
  },
};

interface RevealButtonProps {
  readonly tournamentId: number;
  readonly purpose: keyof typeof wordings;
}

/** The only ways to a hidden result. Both ask first, and lead to the tournament's screen. */
export function RevealButton({ tournamentId: id, purpose }: RevealButtonProps) {
  const { label, text } = wordings[purpose];
  const [isAsking, question] = useDisclosure();
  const reveal = useMutation({
    meta: { failure: 'Could not show all results' },
    async mutationFn() {
      const isOnAir = (await call('getShow'))?.tournamentId === id;
      if (purpose === 'end' && isOnAir) await call('directShow', { command: 'close' });
      await call('revealResults', { id });
      if (currentRoute().screen === 'show') openRoute({ screen: 'tournament', id });
    },
  });
  return (
    <>
      <Button variant="default" onClick={question.open}>
        {label}…
      </Button>
      <Modal opened={isAsking} onClose={question.close} title={`${label}?`}>
        <Text>{text} To hide them again and continue from the same scene, choose Present.</Text>
        <Group justify="end" mt="md" gap="sm">
          <Button variant="default" onClick={question.close}>
            Keep them hidden
          </Button>
          <Button loading={reveal.isPending} onClick={() => reveal.mutate()}>
            {label}
          </Button>
        </Group>
      </Modal>
    </>
  );
}
