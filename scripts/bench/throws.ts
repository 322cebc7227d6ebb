// Flicks every move of 20 solved deals through the release code, on a phone held upright and sideways.
import { CLASSIC, rulesOf } from '../../src/engine/rules';
import { FIXED_SPEEDS, NATURAL_SPEEDS, solvedMoves, throwAll } from '../../tests/support/throws';

const percent = (share) => `${(100 * share).toFixed(2)}%`;

export function measure(report) {
  const moves = solvedMoves(20);
  const seenMoves = solvedMoves(20, CLASSIC, 1);
  const cousins = ['eight-off', 'seahaven'].map((game) => [game, solvedMoves(20, rulesOf({ game }))]);
  for (const size of [
    [390, 844],
    [844, 390],
  ]) {
    const row = (what, options, most, thrown = moves) => {
      const { all, wrong, back } = throwAll(thrown, { size, ...options });
      report(
        `${size.join('×')}, ${what}`,
        `${percent(wrong)} wrong and ${percent(back)} back, of ${all}`,
        most && wrong <= most,
      );
    };
    const threeOff = { spread: 3, isWhollyOff: true, speeds: FIXED_SPEEDS };
    row('exact, any speed', { spread: 0, speeds: FIXED_SPEEDS });
    row('3° off, any speed (1% wrong)', threeOff, 0.01);
    row('the same on deals 1-20 (1% wrong)', threeOff, 0.01, seenMoves);
    row('within 2°, any speed (1% wrong)', { spread: 2, speeds: FIXED_SPEEDS }, 0.01);
    row('within 2°, harder when further (1% wrong)', { spread: 2, speeds: NATURAL_SPEEDS }, 0.01);
    row('within 8°, any speed', { spread: 8, speeds: FIXED_SPEEDS });
    row('within 2° of an illegal pile', { spread: 2, speeds: FIXED_SPEEDS, atIllegal: true });
    for (const [game, thrown] of cousins)
      row(`${game}, within 2°, any speed (1% wrong)`, { spread: 2, speeds: FIXED_SPEEDS }, 0.01, thrown);
  }
}
