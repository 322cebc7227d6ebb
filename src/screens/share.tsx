import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boardText, movesText, positionLink, replayLink, tableLink } from '../club/share';
import { shownGame, shownHistory } from '../play/state';
import { say } from '../words/say';
import { useClub } from './context';
import { Paper } from './dialog';
import { Button, Icon, Noted } from './parts';

const WAYS = [
  { name: 'table', write: tableLink, isLink: true, needsMoves: false },
  { name: 'position', write: positionLink, isLink: true, needsMoves: false },
  { name: 'replay', write: replayLink, isLink: true, needsMoves: true },
  { name: 'board', write: boardText, isLink: false, needsMoves: false },
  { name: 'moves', write: movesText, isLink: false, needsMoves: true },
] as const;

export function ShareSheet() {
  const { state, addressOf, share } = useClub();
  const game = { ...shownGame(state), history: shownHistory(state) };
  const [sent, setSent] = useState<{ remark?: string; uncopied?: string }>({});
  const byHand = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (sent.uncopied) byHand.current?.select();
  }, [sent]);
  const send = async ({ name, write, isLink }: (typeof WAYS)[number]) => {
    const text = isLink ? addressOf(write(game)) : write(game);
    const result = await share(text, isLink);
    if (result === 'failed') setSent({ remark: say('share-failed'), uncopied: text });
    else setSent(result === 'copied' ? { remark: say('share-copied', { what: say(`share-${name}`) }) } : {});
  };
  return (
    <Paper title={say('share')} remark={sent.remark}>
      {WAYS.filter(({ needsMoves }) => !needsMoves || game.history.cursor > 0).map((way) => (
        <Button key={way.name} class="row link" onClick={() => void send(way)}>
          <Icon name={way.isLink ? 'link' : 'copy'} />
          <Noted label={say(`share-${way.name}`)} note={say(`share-${way.name}-note`)} />
        </Button>
      ))}
      {sent.uncopied && (
        <div class="field">
          <textarea ref={byHand} readOnly rows={3} aria-label={say('share-text')} value={sent.uncopied} />
        </div>
      )}
    </Paper>
  );
}
