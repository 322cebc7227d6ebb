import { PILE_IDS } from '../engine/pile';
import { cellsOf, isFinishable } from '../engine/position';
import { askFor, type Command, openSheet } from '../play/command';
import { hintVerdict, shownPlan } from '../play/hint';
import { commandToMend, stalledFileAtTable } from '../play/kept-file';
import { heldOf, type Sitting } from '../play/mode';
import { offersRewind } from '../play/rewind';
import { isOwedReason, nextPuzzle, standingOf } from '../play/sitting';
import { isNewcomer, offersUpdate, positionOf, type State } from '../play/state';
import { lessonOf } from '../tables/guide';
import { GUIDE_REQUEST } from '../tables/request';

export interface Offer {
  readonly name:
    | 'resume'
    | 'stop'
    | 'clear'
    | 'instead'
    | 'finish'
    | 'rewind'
    | 'guide'
    | 'rules'
    | 'leave-guide'
    | 'show'
    | 'retry'
    | 'backup'
    | 'update'
    | 'learn'
    | 'table-only'
    | 'next'
    | 'solution';
  readonly icon: string;
  readonly look: 'boxed' | 'brass';
  readonly command: Command;
  readonly shortcut?: string;
  /** The table that `instead` offers. */
  readonly deal?: number;
}

const offer = (
  name: Offer['name'],
  icon: string,
  look: Offer['look'],
  command: Command,
  shortcut?: string,
): Offer => ({ name, icon, look, command, shortcut });

function offerInPuzzle(sitting: Sitting): Offer | undefined {
  if (standingOf(sitting) === 'solved')
    return offer('next', 'skip-forward', 'brass', nextPuzzle(sitting), 'N');
  return isOwedReason(sitting) ? offer('solution', 'eye', 'boxed', { type: 'solution' }, 'W') : undefined;
}

/** The one button that stands on the felt: the first of these that applies. */
export function offerOf(state: State): Offer | undefined {
  const { game, mode, notice } = state;
  const hasCellF = cellsOf(positionOf(state)).includes(PILE_IDS.indexOf('f'));
  const held = heldOf(state);
  const report = notice?.type === 'reported' ? notice.report : undefined;
  if (mode.kind === 'paused') return offer('resume', 'play', 'brass', { type: 'pause' }, 'P');
  if (mode.kind === 'watching') return offer('stop', 'pause', 'boxed', { type: 'put-back' }, 'Escape');
  if (held && held.by !== 'drag') return offer('clear', 'x', 'boxed', { type: 'put-back' }, 'Escape');
  if (report?.kind === 'lost-deal')
    return { ...offer('instead', 'play', 'brass', askFor(report.instead)), deal: report.next };
  if (report?.kind === 'screens-failed') {
    const { wanted } = report;
    const again: Command =
      'name' in wanted
        ? openSheet(wanted)
        : { type: 'review', game: wanted.game, isPlaying: wanted.isPlaying };
    return offer('retry', 'rotate-ccw', 'brass', again);
  }
  if (report?.kind === 'fault' && report.table) {
    const { table } = report;
    const plain = offer('table-only', 'play', 'brass', askFor({ use: 'link', table, moves: [] }));
    return table.by === 'number' ? { ...plain, name: 'instead', deal: table.deal } : plain;
  }
  if (report?.kind === 'unfetched') return offer('retry', 'rotate-ccw', 'brass', askFor(report.request));
  if (mode.kind === 'puzzling') return offerInPuzzle(mode.sitting);
  if (lessonOf(game)?.name.endsWith('farewell'))
    return offer('learn', 'graduation-cap', 'boxed', openSheet({ name: 'learn' }));
  if (isFinishable(positionOf(state)))
    return offer('finish', 'sparkles', 'brass', { type: 'finish' }, hasCellF ? 'Shift+F' : 'F');
  if (offersRewind(state)) return offer('rewind', 'rewind', 'brass', { type: 'rewind' }, 'W');
  if (game.isGuided) return offer('leave-guide', 'x', 'boxed', { type: 'leave-guide' });
  // A plan needs the room.
  if (shownPlan(state)) return undefined;
  if (hintVerdict(state)?.kind === 'winnable') return offer('show', 'eye', 'boxed', { type: 'show-me' });
  const stalled = stalledFileAtTable(state);
  if (stalled) return offer('backup', 'download', 'boxed', commandToMend(stalled));
  if (offersUpdate(state))
    return offer('update', 'download', 'boxed', { type: 'update', stage: 'switching' });
  if (!isNewcomer(state)) return undefined;
  // The guide teaches FreeCell, which would mislead at any other table.
  if (game.rules.game !== 'freecell')
    return offer('rules', 'circle-question-mark', 'boxed', openSheet({ name: 'rules' }));
  return offer('guide', 'graduation-cap', 'boxed', askFor(GUIDE_REQUEST));
}
