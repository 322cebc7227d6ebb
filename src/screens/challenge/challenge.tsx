import { useMemo } from 'preact/hooks';
import { tableLink } from '../../links/share';
import type { Challenge } from '../../record/challenge';
import type { Match } from '../../record/friend-items';
import type { Game } from '../../record/game';
import { plainName } from '../../record/rival';
import { shareGame } from '../../record/shared-game';
import type { SharedGame } from '../../record/shared-schema';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { usePlayerKeys } from '../friends/hooks';
import { NameField } from '../friends/name-field';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useCommandWhen, useLoaded } from '../kit/hooks';
import { Button } from '../kit/parts';
import { LinkField, LocalOnlyNote, useSender } from '../kit/sender';

/** The rival's win, where the match is the rival's challenge. */
const answered = (match?: Match): Challenge['answers'] =>
  match?.theirs && !match.isOwn
    ? { ...match.rival, id: match.challenge, game: match.theirs.game }
    : undefined;

/** Any game answers a challenge, but only a win of the player's own makes one. */
function gameToSend(game: Game, isAnswer: boolean): SharedGame | undefined {
  const shared = shareGame(game);
  return isAnswer || (shared?.outcome === 'won' && shared.help !== 'solver') ? shared : undefined;
}

function titleOf(match?: Match): string {
  if (!match) return say('challenge');
  return match.isOwn ? say('challenge-named', { name: friendName(match.rival) }) : say('challenge-answer');
}

/** The link for a challenge, or for the answer to one. */
export function ChallengeSheet({ game, matchId }: { game: Game; matchId?: string }) {
  const { state, dispatch, addressOf } = useClub();
  const { name } = state.settings;
  const { send, remark, uncopied } = useSender();
  const links = useLoaded(() => import('../../links/challenge-links'));
  const keys = usePlayerKeys();
  const item = matchId ? state.otherItems.get(matchId) : undefined;
  const match = item?.kind === 'match' ? item : undefined;
  const answers = answered(match);
  const shared = useMemo(() => gameToSend(game, !!answers), [game, !answers]);
  const isReady = !!links && keys.length > 0;
  const sealed =
    shared && isReady
      ? links.makeChallenge({
          venue: game,
          from: { id: game.id, keys, name: plainName(name), game: shared },
          answers,
        })
      : undefined;
  const isTooLong = isReady && !sealed && (!!shared || game.result?.solverMoves === 0);
  const fragment = shared && !isTooLong ? sealed : tableLink(game);
  const link = fragment && addressOf(fragment);
  const isFirstShowing = !!link && !!match && !match.hasLinkBeenShown;
  useCommandWhen(isFirstShowing, () => ({
    type: 'other-items',
    otherItems: match ? [{ ...match, hasLinkBeenShown: true }] : [],
  }));
  const actions = link && (
    <Button class="action main" onClick={() => send(link, true, say('the-link'))}>
      {say('copy-link')}
    </Button>
  );
  const table = tableName(game.table);
  return (
    <Paper
      title={titleOf(match)}
      remark={links === null ? say('report-screens-failed') : remark}
      actions={actions}
    >
      {shared && !isTooLong ? (
        <>
          <p>
            {answers
              ? say('challenge-answer-text', { table, name: friendName(answers) })
              : say('challenge-text', { table, time: clockText(shared.time), moves: shared.moves })}
          </p>
          <NameField
            label={say('challenge-name')}
            value={name}
            onInput={(typed) => dispatch({ type: 'set', settings: { name: typed } })}
          />
        </>
      ) : (
        <p>{say(isTooLong ? 'challenge-too-long' : 'challenge-not-own')}</p>
      )}
      {link && <LinkField link={link} />}
      {uncopied}
      <LocalOnlyNote />
      {state.isPrivate && <p class="note small">{say('challenge-private')}</p>}
      {!answers && <p class="note small">{say('match-rule')}</p>}
      <p class="note small">{say('link-on-iphone')}</p>
    </Paper>
  );
}
