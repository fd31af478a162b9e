import '@renderer/ui/styles';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from '@renderer/ui/query-client';
import { cssVariablesResolver, theme } from '@renderer/ui/theme';
import { followLinks, useSession } from './api/session';
import { Frame } from './frame/Frame';
import { Join } from './frame/Join';
import './page.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

function Page() {
  const token = useSession((session) => session.token);
  return token ? <Frame key={token} /> : <Join />;
}

followLinks();
createRoot(root).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariablesResolver}
      defaultColorScheme="auto"
    >
      <QueryClientProvider client={queryClient}>
        <Page />
        <Notifications position="bottom-right" limit={3} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
