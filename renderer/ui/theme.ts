import { createTheme, type CSSVariablesResolver } from '@mantine/core';

/** A dark hall and a gold belt. Gold marks the next step and the winner; red marks what is live. */
export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontFamilyMonospace: "'JetBrains Mono Variable', ui-monospace, monospace",
  headings: { fontWeight: '750' },
  primaryColor: 'gold',
  primaryShade: 4,
  autoContrast: true,
  black: '#10142a',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  // prettier-ignore
  colors: {
    gold: ['#fff8e1', '#ffeeba', '#ffe08a', '#ffd260', '#ffc43a', '#f2ae14', '#cf8e05', '#a36c00', '#855600', '#664100'],
    dark: ['#eef0fa', '#c5cae3', '#9aa2c6', '#737ca6', '#2f375c', '#242b4b', '#1a203b', '#12172d', '#0b0f20', '#070a16'],
  },
  components: {
    // The monospaced face draws its arrows too small to read.
    Kbd: { defaultProps: { ff: 'text' } },
    // A closed list of a hundred bots would otherwise be drawn with its screen.
    Combobox: { defaultProps: { keepMounted: false } },
    // The placeholder is a child that a menu may not have, to a screen reader.
    Menu: { defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } },
    // A bar that glides repaints the window all the time, on cores that the bots need.
    Progress: { defaultProps: { transitionDuration: 0 } },
    Paper: { defaultProps: { radius: 'lg' } },
    Notification: {
      defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } },
      styles: {
        root: { border: '1px solid var(--line-strong)' },
        description: { color: 'inherit' },
      },
    },
    Modal: {
      defaultProps: {
        centered: true,
        closeButtonProps: { 'aria-label': 'Close' },
        // Mantine's own slides in, and can move a button from under a click.
        transitionProps: { transition: 'fade', duration: 150 },
      },
      styles: { title: { fontWeight: 700 } },
    },
    Tooltip: {
      defaultProps: { withArrow: true, events: { hover: true, focus: true, touch: false } },
    },
  },
});

/** Colours by role, so that a style sheet never has to ask which theme is on. */
export const cssVariablesResolver: CSSVariablesResolver = () => ({
  variables: {},
  dark: {
    '--surface-page': '#0b0f20',
    '--surface-panel': '#12172d',
    '--surface-raised': '#1a203b',
    '--line': '#242b4b',
    '--line-strong': '#414b7a',
    '--accent': '#ffc43a',
    '--accent-wash': '#ffa8142b',
    '--live': '#ff6b7d',
    '--good': '#5fdca4',
    '--mantine-color-error': '#ff6b7d',
    '--mantine-color-placeholder': '#8891b8',
    // Mantine's own are lost on a raised surface.
    '--mantine-color-disabled': '#242b4b',
    '--mantine-color-gray-light': '#2f375c',
    '--mantine-color-gray-light-hover': '#414b7a',
  },
  light: {
    '--surface-page': '#f1f2f8',
    '--surface-panel': '#ffffff',
    '--surface-raised': '#f5f6fb',
    '--line': '#dcdfec',
    '--line-strong': '#aab0cc',
    '--accent': '#855600',
    '--accent-wash': '#ffc43a38',
    '--live': '#cf1f3c',
    '--good': '#0b7a4b',
    '--mantine-color-dimmed': '#585f80',
    '--mantine-color-anchor': '#855600',
    '--mantine-color-error': '#c21c37',
    // Mantine's own shades of these are too faint to read.
    '--mantine-color-placeholder': '#6c7392',
    '--mantine-color-disabled-color': '#7a809c',
    '--mantine-color-red-light-color': '#a61e1e',
    '--mantine-color-orange-light-color': '#9a3408',
    '--mantine-color-teal-light-color': '#066649',
  },
});
