import { useMemo } from 'preact/hooks';
import { isOpen } from '../../record/attempt';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useCommandWhen, useLoaded } from '../kit/hooks';
import { Button } from '../kit/parts';
import { QrCode } from '../kit/qr-code';
import { LinkField, LocalOnlyNote, useSender } from '../kit/sender';

/** A denser code than this is hard for a camera to read from a screen. */
const EASY_TO_READ = 1100;
const MOST_IN_A_CODE = 2900;

export function HandOverSheet() {
  if (isOpen(useClub().state.play.game)) return <HandOver />;
  return (
    <Paper title={say('hand-over')}>
      <p>{say('hand-over-no-game')}</p>
    </Paper>
  );
}

function HandOver() {
  const {
    state: {
      play: { game },
    },
    addressOf,
  } = useClub();
  const { send, remark, uncopied } = useSender();
  const code = useLoaded(() => Promise.all([import('../../links/continue-links'), import('uqr')]));
  const made = useMemo(() => {
    if (!code) return undefined;
    const [{ continueLink }, { encode }] = code;
    const brief = continueLink(game, true);
    if (!brief) return undefined;
    const link = addressOf(continueLink(game) ?? brief);
    const coded = link.length > EASY_TO_READ ? addressOf(brief) : link;
    return { link, modules: coded.length <= MOST_IN_A_CODE && encode(coded, { border: 4 }).data };
  }, [code, game, addressOf]);
  useCommandWhen(!!made && game.id, () => ({ type: 'handed-over', id: game.id }));
  const actions = made && (
    <Button class="action main" onClick={() => send(made.link, true, say('hand-over-link'))}>
      {say('copy-link')}
    </Button>
  );
  return (
    <Paper
      title={say('hand-over')}
      remark={code === null ? say('report-screens-failed') : remark}
      actions={actions}
    >
      <p>{say(code && !made ? 'hand-over-no-link' : 'hand-over-text')}</p>
      {made &&
        (made.modules ? <QrCode modules={made.modules} /> : <p class="note">{say('hand-over-too-long')}</p>)}
      {made && <LinkField link={made.link} />}
      {uncopied}
      {made && <LocalOnlyNote />}
      {made && <p class="note small">{say('link-on-iphone')}</p>}
    </Paper>
  );
}
