import { commonColors } from '../kit/figures';

export const palettes = {
  dark: {
    floor: '#1b1c2b',
    flagstone: '#222436',
    shadow: '#04040b59',
    mortar: '#33344b',
    bricks: ['#4c4e6c', '#535574', '#474965'],
    wallFace: '#2a2b40',
    text: '#f1f2fa',
    dimmed: '#a3a6c2',
    panel: '#262840',
    hurt: '#ff8178',
  },
  light: {
    floor: '#e3dccd',
    flagstone: '#f4efe4',
    shadow: '#3d321f2e',
    mortar: '#756f6b',
    bricks: ['#a09993', '#a9a29b', '#98918c'],
    wallFace: '#615b58',
    text: '#1d1c26',
    dimmed: '#5c5a68',
    panel: '#ffffff',
    hurt: '#c0261c',
  },
} as const;

export type Palette = (typeof palettes)[keyof typeof palettes];

/** The same in both schemes. */
export const colors = {
  ...commonColors,
  steel: '#d9dfee',
  iron: '#454c63',
  gold: '#ffc53d',
  sorcery: '#d66bf0',
} as const;

/** By the game's colour number. A hero's emblem is also on its exit and on what it is immune to. */
export const liveries = [
  { color: '#f7cf3c', emblem: 'M0 -.9A.9 .9 0 1 1 0 .9A.9 .9 0 1 1 0 -.9Z' },
  { color: '#f2604f', emblem: 'M0 -1.05L1.05 .8H-1.05Z' },
  { color: '#4da6f5', emblem: 'M-.8 -.8H.8V.8H-.8Z' },
  { color: '#36c98a', emblem: 'M0 -1.05L1.05 0L0 1.05L-1.05 0Z' },
  { color: '#a99bc4', emblem: null },
] as const;
