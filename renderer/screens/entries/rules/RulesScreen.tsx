import { Button, Stack, Text, Typography } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useLanguageName, useStarters } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { useSaveStarter } from '../use-save-starter';
import classes from './Rules.module.css';

const pages = import.meta.glob<string>('../../../../docs/games/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The window never navigates or fetches, so a link keeps only its words. */
const leftOut = ['a', 'img'];

export function RulesScreen() {
  const languageName = useLanguageName();
  const game = useChosenGame();
  const languages = useStarters(game.id).data ?? [];
  const saveStarter = useSaveStarter(game);
  return (
    <Screen
      title={game.name}
      subtitle="The rules, and how to write a bot."
      onBack={goBack}
      actions={<GameSelect />}
    >
      <div className={classes.layout}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it */}
        <section key={game.id} className={`panel ${classes.page}`} aria-label="Rules" tabIndex={0}>
          <Typography className={classes.text}>
            <Markdown
              remarkPlugins={[remarkGfm]}
              disallowedElements={leftOut}
              unwrapDisallowed
              skipHtml
            >
              {rulesPage(game.id)}
            </Markdown>
          </Typography>
        </section>
        <Panel title="Starter bots">
          <Text size="sm" c="dimmed">
            Each is one commented file that already plays. Save one, improve it, and drop it on
            Entries.
          </Text>
          <Stack gap="xs">
            {languages.map((language) => (
              <Button
                key={language}
                variant="default"
                justify="start"
                leftSection={<IconDownload size={16} />}
                onClick={() => saveStarter(language)}
              >
                {languageName(language)}
              </Button>
            ))}
          </Stack>
        </Panel>
      </div>
    </Screen>
  );
}

/** A game's page of the manual, as Markdown, without the title that the screen already shows. */
function rulesPage(game: string): string {
  return (pages[`../../../../docs/games/${game}.md`] ?? '').replace(/^# .*/, '');
}
