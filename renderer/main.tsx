import { loadGames } from './api/games';
import { followJobNotices } from './parts/playing/job-notices';
import './ui/styles';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followChanges, queryClient } from './api/query-client';
import { languagesQuery } from './api/queries';
import { ignoreRepeatedClicks } from './api/repeated-clicks';
import { App } from './app/App';
import { announceRestore } from './screens/settings/RestoreDialog';
import { followShow } from './screens/tournaments/show/open-show';
import { Projector } from './screens/tournaments/show/Projector';
import { cssVariablesResolver, theme } from './ui/theme';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

const isProjector = location.hash === '#projector';
if (!isProjector) {
  followChanges();
  followJobNotices();
  ignoreRepeatedClicks();
  announceRestore();
  await Promise.all([loadGames(), followShow(), queryClient.prefetchQuery(languagesQuery)]);
}
createRoot(root).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariablesResolver}
      defaultColorScheme="dark"
      forceColorScheme={isProjector ? 'dark' : undefined}
    >
      <QueryClientProvider client={queryClient}>
        {isProjector ? <Projector /> : <App />}
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
