import { activityOf } from '../activities/all';
import { loud, passing, quiet } from '../activities/status';
import type { Description, Status } from '../contract/description';
import type { TableEvent } from '../contract/event';
import { markOf, worstMark } from '../contract/sync';
import { isSlowRequest } from '../tables/request';
import { say } from '../words/say';
import { actionsOf } from './actions';
import { stalledFileAtTable } from './kept-file';
import { contextOf, ownStateOf, tableOf } from './on-table';
import { describeReport } from './report';
import { screenOf } from './stack';
import type { State } from './state';
import { isAtOwnGame, offersUpdate } from './state';
import { syncNews } from './sync-news';

/** The state as layout, input, scene and page see it. `event` is the latest, and only the status line reads it. */
export function descriptionOf(state: State, event: TableEvent | null): Description {
  const table = tableOf(state);
  // The coach's card would cover the status line.
  const hasNews = !!state.report || state.storage === 'failed';
  return {
    table: hasNews ? { ...table, card: undefined } : table,
    actions: actionsOf(state),
    status: statusOf(state, event),
    screen: screenOf(state)?.name ?? null,
    settings: state.settings,
    language: state.language,
    askedPan: state.pan,
    isPrivate: state.isPrivate,
    sync: worstMark([markOf(state.sync), state.circles.mark]),
    isAtKeys: state.isAtKeys,
    isWaiting: isSlowRequest(state.request),
  };
}

/** The activity's own line, with whatever the app has to add. */
function statusOf(state: State, event: TableEvent | null): Status {
  const own = ownStateOf(state);
  const status = activityOf(own.kind).status(own, contextOf(state), event);
  const storageWarning = state.storage === 'failed' && say('status-storage-failed');
  if (state.report)
    return loud(describeReport(state.report), status.tone !== 'narration' && status.text, storageWarning);
  if (storageWarning) return loud(status.text, storageWarning);

  const hasSpace = (status.tone === 'narration' || status.tone === 'quiet') && !tableOf(state).hand.held;
  if (!hasSpace) return status;
  const news = syncNews(state);
  if (news) return quiet(say(`status-sync-${news}`));
  if (event?.type === 'game-waiting' && isAtOwnGame(state)) return passing(say('status-game-waiting'));
  if (event?.type === 'carried-on' && isAtOwnGame(state))
    return passing(say(event.from.name ? 'status-carried-on-named' : 'status-carried-on', event.from));
  const stalled = stalledFileAtTable(state);
  if (stalled) return quiet(status.text, say('backup-file-state', stalled));
  return offersUpdate(state) ? quiet(status.text, say('status-update')) : status;
}
