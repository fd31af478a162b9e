import { loadGames } from './api/games';
import { followJobNotices } from './parts/playing/job-notices';
import './ui/styles';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followChanges } from './api/follow-changes';
import { languagesQuery } from './api/queries';
import { ignoreRepeatedClicks } from './api/repeated-clicks';
import { App } from './app/App';
import { Projector } from './app/Projector';
import { followShow } from './parts/playing/open-show';
import { followRoom } from './screens/room/room-query';
import { announceRestore } from './screens/settings/RestoreDialog';
import { queryClient } from './ui/query-client';
import { cssVariablesResolver, theme } from './ui/theme';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

const isProjector = location.hash === '#projector';
if (!isProjector) {
  followChanges();
  followJobNotices();
  ignoreRepeatedClicks();
  announceRestore();
  // A show comes after its room, so its desk is the screen to end on.
  const recovery = followRoom().then(followShow);
  await Promise.all([loadGames(), recovery, queryClient.prefetchQuery(languagesQuery)]);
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
