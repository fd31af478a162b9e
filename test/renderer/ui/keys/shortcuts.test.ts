import { expect, it } from 'vitest';
import { keepsKey } from '@renderer/ui/keys/focused-control';
import { findShortcut } from '@renderer/ui/keys/shortcut';

const keys = ['Z', 'Shift+Z', '1', 'Space', 'Enter', '←', 'Shift+←', 'Ctrl+A', 'Ctrl+Z', 'Ctrl+S'];
const shortcuts = keys.map((key) => ({ label: key, keys: [key], run() {} }));
const plainPress = { code: '', altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

it.each([
  [{ key: 'z' }, 'Z'],
  [{ key: 'Z' }, 'Z'],
  [{ key: 'Z', shiftKey: true }, 'Shift+Z'],
  [{ key: 'я', code: 'KeyZ' }, 'Z'],
  [{ key: 'z', code: 'KeyY' }, 'Z'],
  [{ key: '1', shiftKey: true }, '1'],
  [{ key: ' ' }, 'Space'],
  [{ key: 'ArrowLeft', shiftKey: true }, 'Shift+←'],
  [{ key: 'z', ctrlKey: true }, 'Ctrl+Z'],
  [{ key: 'z', metaKey: true }, 'Ctrl+Z'],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, undefined],
  [{ key: '1', ctrlKey: true }, undefined],
  [{ key: 'z', altKey: true }, undefined],
])('reads %o as %s', (press, label) => {
  expect(findShortcut(shortcuts, { ...plainPress, ...press })?.shortcut.label).toBe(label);
});

const plain = keys.filter((key) => !key.startsWith('Ctrl'));

it.each([
  [null, []],
  ['pop-up', keys],
  ['text', [...plain, 'Ctrl+A', 'Ctrl+Z']],
  ['text without undo', [...plain, 'Ctrl+A']],
  ['list', plain],
] as const)('%s keeps the same keys however it got the focus', (control, kept) => {
  for (const isTabbing of [false, true])
    expect(keys.filter((key) => keepsKey(control, key, isTabbing))).toEqual(kept);
});

it.each([
  ['button', ['Space', 'Enter']],
  ['radio', ['Space', 'Enter', '←', 'Shift+←']],
] as const)('a %s keeps its keys after Tab, and none after a click', (control, kept) => {
  expect(keys.filter((key) => keepsKey(control, key, true))).toEqual(kept);
  expect(keys.filter((key) => keepsKey(control, key, false))).toEqual([]);
});
