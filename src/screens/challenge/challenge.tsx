import { useMemo } from 'preact/hooks';
import { tableLink } from '../../links/share';
import type { Game } from '../../record/game';
import { LONGEST_RIVAL_NAME } from '../../record/record-schema';
import { rivalFrom } from '../../record/rival';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useLoaded } from '../kit/hooks';
import { Button } from '../kit/parts';
import { LinkField, LocalOnlyNote, useSender } from '../kit/sender';

export function ChallengeSheet({ game }: { game: Game }) {
  const {
    state: { settings },
    dispatch,
    addressOf,
  } = useClub();
  const { send, remark, uncopied } = useSender();
  const links = useLoaded(() => import('../../links/sealed-links'));
  const rival = useMemo(() => rivalFrom(game, settings.name), [game, settings.name]);
  const challenge = rival && links?.challengeLink(game, rival);
  const isTooLong = !!rival && !!links && !challenge;
  const fragment = rival && !isTooLong ? challenge : tableLink(game);
  const link = fragment && addressOf(fragment);
  const actions = link && (
    <Button class="action main" onClick={() => send(link, true, say('the-link'))}>
      {say('copy-link')}
    </Button>
  );
  return (
    <Paper
      title={say(game.rival ? 'challenge-answer' : 'challenge')}
      remark={links === null ? say('report-screens-failed') : remark}
      actions={actions}
    >
      <p>
        {rival && !isTooLong
          ? say('challenge-text', {
              table: tableName(game.table),
              time: clockText(rival.time),
              moves: rival.moves,
            })
          : say(isTooLong ? 'challenge-too-long' : 'challenge-not-own')}
      </p>
      {rival && !isTooLong && (
        <label class="field">
          {say('challenge-name')}
          <input
            type="text"
            maxLength={LONGEST_RIVAL_NAME}
            autocomplete="nickname"
            value={settings.name}
            onInput={({ currentTarget }) =>
              dispatch({ type: 'set', settings: { name: currentTarget.value } })
            }
          />
        </label>
      )}
      {link && <LinkField link={link} />}
      {uncopied}
      <LocalOnlyNote />
      <p class="note small">{say('link-on-iphone')}</p>
    </Paper>
  );
}
