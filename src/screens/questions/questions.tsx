import { askFor, BACK, CLOSE_SCREENS } from '../../activities/activity';
import { hintMarks } from '../../activities/game/hint';
import type { Command } from '../../app/command';
import type { Summary } from '../../book/book';
import { inCategory, statisticsOf } from '../../book/statistics';
import type { Game } from '../../record/game';
import type { OtherItems } from '../../record/other-items';
import { categoryOf } from '../../record/table';
import { LOST_DEAL } from '../../tables/evening';
import type { TableRequest } from '../../tables/request';
import { tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { useEncounters } from '../friends/hooks';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { today, useResults } from '../kit/hooks';
import { Button, Send } from '../kit/parts';

/** The focus starts on the harmless choice, so that a stray Enter costs nothing. */
function Confirm({
  title,
  text,
  yes,
  command,
}: {
  title: string;
  text: string;
  yes: string;
  command: Command;
}) {
  const actions = (
    <>
      <Send class="action" autofocus command={CLOSE_SCREENS}>
        {say('keep-playing')}
      </Send>
      <Send class="action main" command={command}>
        {yes}
      </Send>
    </>
  );
  return (
    <Paper title={title} actions={actions}>
      <p>{text}</p>
    </Paper>
  );
}

/** What giving a game up would do to a match. */
function useMatchStakes({ id, startedAt }: Game): string | undefined {
  const found = useEncounters().find(({ meeting }) => meeting.game === id && !meeting.match.isOwn);
  return found && startedAt !== null ? say('leave-match', { name: friendName(found.rivalry) }) : undefined;
}

/** What giving a game up would cost. */
function stakesOf(
  { table, isPractice, startedAt, rung }: Game,
  results: readonly Summary[],
  otherItems: OtherItems,
): string {
  if (isPractice || table.kind === 'board') return say('leave-practice');
  if (startedAt === null) return say('leave-unstarted');
  if (rung) return say('leave-ladder', { rung: rung.number });
  return say('leave-loss', {
    streak:
      table.kind === 'evening'
        ? 0
        : statisticsOf(inCategory(results, categoryOf(table)), categoryOf(table), today(), otherItems).streak
            .current,
  });
}

export function LeaveSheet({ request }: { request: TableRequest }) {
  const { game } = useClub().state.play;
  const text = sentences(
    say('leave-unfinished', { table: tableName(game.table) }),
    stakesOf(game, useResults(), useClub().state.otherItems),
    useMatchStakes(game),
  );
  return (
    <Confirm
      title={say('leave')}
      text={text}
      yes={say('leave-confirm')}
      command={{ type: 'request', request, confirmed: true }}
    />
  );
}

export function ShowMeSheet() {
  const { state } = useClub();
  const text = sentences(
    say('show-me-stakes', { table: tableName(state.play.game.table) }),
    hintMarks(state.play).hint && say('show-me-one'),
  );
  return (
    <Confirm
      title={say('show-me')}
      text={text}
      yes={say('show-me-confirm')}
      command={{ type: 'show-me', confirmed: true }}
    />
  );
}

export function OutlookSheet() {
  const { dispatch } = useClub();
  const turnOn = () => {
    dispatch(CLOSE_SCREENS);
    dispatch({ type: 'set', settings: { showsOutlook: true } });
  };
  const actions = (
    <>
      <Send class="action" autofocus command={CLOSE_SCREENS}>
        {say('not-now')}
      </Send>
      <Button class="action main" onClick={turnOn}>
        {say('outlook-confirm')}
      </Button>
    </>
  );
  return (
    <Paper title={say('outlook')} actions={actions}>
      <p>{say('outlook-text')}</p>
    </Paper>
  );
}

export function GiveUpSheet({ game }: { game: Game }) {
  const actions = (
    <>
      <Send class="action main" autofocus command={BACK}>
        {say('give-up-keep')}
      </Send>
      <Send class="action danger" command={{ type: 'give-up', id: game.id }}>
        {say('give-up-confirm')}
      </Send>
    </>
  );
  return (
    <Paper title={say('give-up', { table: tableName(game.table) })} actions={actions}>
      <p>{sentences(stakesOf(game, useResults(), useClub().state.otherItems), useMatchStakes(game))}</p>
    </Paper>
  );
}

export function HopelessSheet() {
  const table = { by: 'number', kind: 'classic', deal: LOST_DEAL } as const;
  return (
    <Confirm
      title={say('hopeless')}
      text={say('hopeless-warning')}
      yes={say('hopeless-confirm')}
      command={askFor({ use: 'practice', table, moves: [] })}
    />
  );
}
