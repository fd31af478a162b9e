import '@renderer/ui/styles';
import { MantineProvider } from '@mantine/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cssVariablesResolver, theme } from '@renderer/ui/theme';
import { Manual } from './Manual';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no root element');

// Mantine keeps the theme in local storage, so this window follows the main one's.
createRoot(root).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariablesResolver}
      defaultColorScheme="dark"
    >
      <Manual />
    </MantineProvider>
  </StrictMode>,
);
