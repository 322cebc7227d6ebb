import { useMemo } from 'preact/hooks';
import type { Game } from '../club/game';
import { LONGEST_RIVAL_NAME } from '../club/record-schema';
import { rivalFrom } from '../club/rival';
import { tableLink } from '../club/share';
import { clockText } from '../words/figures';
import { tableName } from '../words/names';
import { say } from '../words/say';
import { useClub } from './context';
import { Paper } from './dialog';
import { useLoaded } from './hooks';
import { Button } from './parts';
import { LinkField, useSender } from './sender';

export function ChallengeSheet({ game }: { game: Game }) {
  const {
    state: { settings },
    dispatch,
    addressOf,
  } = useClub();
  const { send, remark, uncopied } = useSender();
  const links = useLoaded(() => import('../club/sealed-links'));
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
    </Paper>
  );
}
