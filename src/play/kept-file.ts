import { type Command, openSheet } from './command';
import { isBetweenGames, type KeptFile, type State } from './state';

/** The kept file, if it is not being written. */
export const stalledFile = ({ keptFile }: State): KeptFile | undefined =>
  keptFile && keptFile.standing !== 'working' ? keptFile : undefined;

/** The table tells of it between games, and before the first move of a visit. */
export function stalledFileAtTable(state: State): KeptFile | undefined {
  const hasJustArrived = state.mode.kind === 'playing' && state.notice === null;
  return hasJustArrived || isBetweenGames(state) ? stalledFile(state) : undefined;
}

/** One press gives the permission back. Any other trouble is explained where the file was chosen. */
export const commandToMend = (file: KeptFile): Command =>
  file.standing === 'paused' || file.standing === 'resuming'
    ? { type: 'kept-file', keptFile: { ...file, standing: 'resuming' } }
    : openSheet({ name: 'book', part: 'keep' });
