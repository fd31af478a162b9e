import { commonColors } from '../kit/figures';

export const palettes = {
  dark: {
    surround: '#0e1422',
    ground: '#17232b',
    tuft: '#263a40',
    edge: '#3b5560',
    burrow: '#04070d',
    text: '#f2f5fb',
    faint: '#4a5672',
    chitin: '#b9b2d6',
    wind: '#c9f4ff',
    shield: '#7dffd4',
    control: '#ff7ce5',
    mana: '#b79cff',
    blade: '#fff3b8',
    sightOpacity: 0.07,
  },
  light: {
    surround: '#dde3ee',
    ground: '#eef4ec',
    tuft: '#cddcc9',
    edge: '#9db3a3',
    burrow: '#56627f',
    text: '#0b1020',
    faint: '#a3adc2',
    chitin: '#3a3357',
    wind: '#1583a8',
    shield: '#009c74',
    control: '#c4149e',
    mana: '#6034d6',
    blade: '#c2410c',
    sightOpacity: 0.11,
  },
} as const;

export type Palette = (typeof palettes)[keyof typeof palettes];

/** The same in both schemes. */
export const colors = {
  ...commonColors,
  steel: '#d9dfee',
  hide: '#4b4370',
  harm: '#ff4d42',
} as const;
