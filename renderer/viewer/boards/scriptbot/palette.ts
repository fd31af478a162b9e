import { commonColors } from '../kit/figures';

export const palettes = {
  dark: {
    floor: '#182033',
    floorPlate: '#1c263c',
    floorSeam: '#111726',
    floorDetail: '#2a3754',
    shadow: '#03050c',
    shadowOpacity: 0.34,
    wallTop: '#3c496d',
    wallPanel: '#435177',
    wallEdge: '#8496c4',
    wallFace: '#252e49',
    trapRim: '#47202d',
    trapGlowOpacity: 0.18,
    steel: '#cdd6ea',
  },
  light: {
    floor: '#eef1f7',
    floorPlate: '#e6eaf3',
    floorSeam: '#d3d9e7',
    floorDetail: '#c8d0e1',
    shadow: '#27345a',
    shadowOpacity: 0.15,
    wallTop: '#7e8db0',
    wallPanel: '#8796b8',
    wallEdge: '#bcc7e0',
    wallFace: '#505d80',
    trapRim: '#7b2c3a',
    trapGlowOpacity: 0.16,
    steel: '#f7f9fe',
  },
} as const;

export type Palette = (typeof palettes)[keyof typeof palettes];

/** The same in both schemes. */
export const colors = {
  ...commonColors,
  eye: '#b8f6ff',
  pit: '#14040a',
  ember: '#ff3b2f',
} as const;
