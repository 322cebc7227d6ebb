import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isOpen } from '../../record/attempt';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useLoaded } from '../kit/hooks';
import { Button } from '../kit/parts';
import { LinkField, useSender } from '../kit/sender';

/** A denser code than this is hard for a camera to read from a screen. */
const EASY_TO_READ = 1100;
const MOST_IN_A_CODE = 2900;

function QrCode({ modules }: { modules: readonly (readonly boolean[])[] }) {
  const path = modules
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${modules.length} ${modules.length}`}
      role="img"
      aria-label={say('hand-over-code')}
    >
      <path d={path} />
    </svg>
  );
}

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
    dispatch,
  } = useClub();
  const { send, remark, uncopied } = useSender();
  const code = useLoaded(() => Promise.all([import('../../links/sealed-links'), import('uqr')]));
  const made = useMemo(() => {
    if (!code) return undefined;
    const [{ continueLink }, { encode }] = code;
    const brief = continueLink(game, true);
    if (!brief) return undefined;
    const link = addressOf(continueLink(game) ?? brief);
    const coded = link.length > EASY_TO_READ ? addressOf(brief) : link;
    return { link, modules: coded.length <= MOST_IN_A_CODE && encode(coded, { border: 4 }).data };
  }, [code, game, addressOf]);
  const isOffered = !!made;
  useLayoutEffect(() => {
    if (isOffered) dispatch({ type: 'handed-over', id: game.id });
  }, [isOffered, game.id, dispatch]);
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
    </Paper>
  );
}
