import { Alert, Button, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { roomLimits } from '@shared/room/limits';
import { useMutation } from '@tanstack/react-query';
import { Logo } from '@renderer/ui/Logo';
import { post } from '../api/request';
import { signIn, useSession } from '../api/session';
import classes from './Join.module.css';
import { ThemeButton } from './ThemeButton';

export function Join() {
  const { code, wasSignedOut } = useSession();
  const [name, setName] = useInputState('');
  const join = useMutation({
    meta: { showsOwnError: true },
    mutationFn: () => post<{ token: string }>('join', { code, name }),
    onSuccess: ({ token }) => signIn(token),
  });

  return (
    <main className={classes.hall}>
      <div className={classes.corner}>
        <ThemeButton />
      </div>
      <form
        className={`panel ${classes.card}`}
        onSubmit={(event) => {
          event.preventDefault();
          if (!join.isPending) join.mutate();
        }}
      >
        <header>
          <Logo size={72} />
          <p className="eyebrow">Ringside</p>
          <h1>Join the room</h1>
          <Text c="dimmed">Write a bot, watch it play, and climb the ladder.</Text>
        </header>
        {wasSignedOut && (
          <Alert color="orange" title="You were signed out">
            The organiser removed you, gave you a new link, or opened a new room. Ask for your link,
            or join again. The code in your editor is still saved in this browser.
          </Alert>
        )}
        <TextInput
          label="Join code"
          description="The code is on the projector."
          size="lg"
          required
          withAsterisk={false}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          classNames={{ input: classes.code }}
          value={code}
          onChange={({ target }) => useSession.setState({ code: target.value })}
        />
        <TextInput
          label="Your name"
          description={`Everyone will see it. Up to ${roomLimits.nameLength} characters.`}
          size="lg"
          required
          withAsterisk={false}
          autoComplete="nickname"
          value={name}
          onChange={setName}
        />
        {join.error && <Alert color="red">{join.error.message}</Alert>}
        <Button type="submit" size="lg" loading={join.isPending}>
          Join
        </Button>
        <Text size="xs" c="dimmed" ta="center">
          Joined on another device? Open the link from your name’s menu there, or ask the organiser
          for a new link.
        </Text>
      </form>
    </main>
  );
}
