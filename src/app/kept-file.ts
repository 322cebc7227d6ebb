import { openScreen } from '../activities/activity';
import type { Command } from './command';
import { isAtOwnGame, isBetweenGames, type KeptFile, type State } from './state';

/** The kept file, if it is not being written. */
export const stalledFile = ({ keptFile }: State): KeptFile | undefined =>
  keptFile && keptFile.standing !== 'working' ? keptFile : undefined;

/** The table tells of it between games, and before the first move of a visit. */
export function stalledFileAtTable(state: State): KeptFile | undefined {
  const hasJustArrived = state.hasJustArrived && isAtOwnGame(state);
  return hasJustArrived || isBetweenGames(state) ? stalledFile(state) : undefined;
}

/** One press gives the permission back. Any other trouble is explained where the file was chosen. */
export const commandToMend = (file: KeptFile): Command =>
  file.standing === 'paused' || file.standing === 'resuming'
    ? { type: 'kept-file', keptFile: { ...file, standing: 'resuming' } }
    : openScreen({ name: 'book', part: 'keep' });
