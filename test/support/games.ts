import { builtInGames } from '@shared/games/registry';

export const everyRules = builtInGames.map(({ rules }) => rules);
export const games = everyRules.map(({ game }) => game);

export const findGame = (id: string) => games.find((game) => game.id === id)!;
export const findRules = (id: string) => everyRules[games.indexOf(findGame(id))]!;
