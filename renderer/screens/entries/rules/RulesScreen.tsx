import { Button, Stack, Text, Typography } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useLanguageName, useRules, useStarters } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { RulesText } from '@renderer/parts/setup/RulesText';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { useSaveStarter } from '../use-save-starter';
import classes from './Rules.module.css';

export function RulesScreen() {
  const languageName = useLanguageName();
  const game = useChosenGame();
  const languages = useStarters(game.id).data;
  const page = useRules(game.id).data;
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
            {page && <RulesText page={page} />}
            {page === null && (
              <>
                <p>{game.summary}</p>
                <Text c="dimmed">
                  This game has no rules page. Its author can add one as rules.md.
                </Text>
              </>
            )}
          </Typography>
        </section>
        <Panel title="Starter bots">
          <Text size="sm" c="dimmed">
            {languages?.length === 0
              ? 'This game has no starter bots.'
              : 'Each is a commented bot that already plays. Save one, improve it, and drop it on Entries.'}
          </Text>
          <Stack gap="xs">
            {languages?.map((language) => (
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
