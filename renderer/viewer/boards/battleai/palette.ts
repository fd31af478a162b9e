import { commonColors } from '../kit/figures';

export const palettes = {
  dark: {
    frame: '#111726',
    squares: ['#1e2941', '#1a2338'],
    squareName: '#5a6a92',
    heading: '#9fadd0',
    shadow: '#03050c66',
    wallTop: '#3c496d',
    wallEdge: '#56668f',
    wallFace: '#252e49',
    pit: '#0b0f1c',
  },
  light: {
    frame: '#d3d9e7',
    squares: ['#f7f9fd', '#ebeff7'],
    squareName: '#8794b3',
    heading: '#46547a',
    shadow: '#27345a30',
    wallTop: '#7e8db0',
    wallEdge: '#a3b0cf',
    wallFace: '#505d80',
    pit: '#2b3450',
  },
} as const;

export type Palette = (typeof palettes)[keyof typeof palettes];

/** The same in both schemes. */
export const colors = {
  ...commonColors,
  steel: '#8b98b8',
  ore: commonColors.gain,
} as const;
