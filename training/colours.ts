import { between, odds, oneOf, shuffled, weighted } from './chance.ts';

type Range = readonly [number, number];

export function colour(hue: Range, saturation: Range, lightness: Range, alpha = 1): string {
  const degrees = Math.round(between(...hue) + 360) % 360;
  const percent = (range: Range) => `${Math.round(between(...range))}%`;
  return `hsla(${degrees}, ${percent(saturation)}, ${percent(lightness)}, ${alpha.toFixed(2)})`;
}

export const ANY_HUE: Range = [0, 360];
export const anyColour = (alpha = 1): string => colour(ANY_HUE, [0, 100], [5, 95], alpha);
export const grey = (low: number, high: number, alpha = 1): string =>
  colour([0, 0], [0, 0], [low, high], alpha);

export function paperColour(isDark: boolean): string {
  if (isDark) return colour(ANY_HUE, [0, 45], [2, 27]);
  const papers = {
    white: grey(98, 100),
    cream: colour([30, 60], [20, 90], [80, 97]),
    grey: grey(74, 97),
    tinted: colour(ANY_HUE, [10, 70], [70, 95]),
  };
  return papers[weighted({ white: 55, cream: 22, grey: 14, tinted: 9 })];
}

/** The inks of clubs, diamonds, hearts and spades. */
export function inkColours(isDark: boolean): string[] {
  const lightness: Range = isDark ? [48, 76] : [27, 56];
  const hued = (low: number, high: number) => colour([low, high], [45, 100], lightness);
  const pale = odds(0.6) ? grey(70, 100) : hued(90, 250);
  const deep = odds(0.85) ? colour([180, 280], [0, 35], [0, 27]) : colour([20, 270], [30, 100], [12, 36]);
  const black = isDark ? pale : deep;
  const red = odds(0.9)
    ? colour([-18, 10], [55, 100], isDark ? lightness : [30, 62])
    : hued(-50, isDark ? 55 : 35);
  const green = hued(95, 170);
  const blue = hued(195, 250);
  const yellow = hued(22, 52);
  const inks = {
    two: [black, red, red, black],
    four: [
      oneOf([green, green, blue, black]),
      oneOf([blue, yellow]),
      red,
      oneOf([black, black, blue, green]),
    ],
    any: shuffled([black, red, green, blue, yellow, hued(170, 195), hued(270, 320)]).slice(0, 4),
  };
  return inks[weighted({ two: 83, four: 11, any: 6 })];
}
