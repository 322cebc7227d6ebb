import { useState } from 'preact/hooks';
import { askFor, BACK, openScreen } from '../../activities/activity';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { groupsOf } from '../../formats/link-code';
import { codeIn, holdsLink, parsePasted } from '../../links/pasted';
import { explainFault } from '../../words/faults';
import { say, sentences } from '../../words/say';
import { CodeField, CodeGroups, CopyButton } from '../kit/code-card';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useAttempt, useHasRelay, useRemark } from '../kit/relay-hooks';

/** Asks before it links this browser to a code, which is typed here unless `given` is a sound one. */
export function LinkSheet({ given }: { given?: string }) {
  const { devices, state, dispatch, isIosBrowser } = useClub();
  const brought = given === undefined ? undefined : codeIn('devices', given);
  const soundCode = typeof brought === 'string' ? brought : undefined;
  const [typed, setTyped] = useState(given ?? '');
  const [remark, setRemark] = useRemark(brought);
  const { attempt, isBusy } = useAttempt(setRemark);
  const hasRelay = useHasRelay();
  const own = state.sync.linkView?.code;
  const toDevices = () => {
    dispatch(BACK);
    dispatch(openScreen({ name: 'book', part: 'devices' }));
  };
  if (!devices || hasRelay === false)
    return (
      <Paper title={say('devices-headline')}>
        <p>{say(devices ? 'devices-no-relay' : 'devices-private')}</p>
        <Button class="action" onClick={toDevices}>
          {say('book-devices')}
        </Button>
      </Paper>
    );

  /** An installed game on an iPhone is never opened by a link, so any link may be pasted here. */
  const follow = () => {
    const request = orBadInput(() => parsePasted(typed, false));
    if (request instanceof BadInput) setRemark(explainFault(request.fault));
    else dispatch(askFor(request));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const code = codeIn('devices', typed);
    if (typeof code === 'string') void attempt(() => devices.link(code), toDevices);
    else if (typeof codeIn('circle', typed) === 'string' && typed.includes('#'))
      dispatch(openScreen({ name: 'join-circle', text: typed }));
    else if (holdsLink(typed)) follow();
    else setRemark(explainFault(code.fault));
  };
  const isOwn = !!own && own === soundCode && !isBusy;
  const actions = (
    <>
      {!isOwn && (
        <Send class="action" autofocus={!!soundCode} command={BACK}>
          {say('not-now')}
        </Send>
      )}
      <Button class="action main" data-action="link-devices" aria-disabled={isBusy} onClick={submit}>
        {say(isOwn ? 'code-done' : holdsLink(typed) ? 'paste-play' : 'link-confirm')}
      </Button>
    </>
  );
  return (
    <Paper title={say(soundCode ? 'link-question' : 'devices-have-code')} remark={remark} actions={actions}>
      {soundCode ? (
        <CodeGroups kind="devices" code={soundCode} />
      ) : (
        <form onSubmit={submit}>
          <CodeField name="link-code" label={say('link-field')} value={typed} onInput={setTyped} />
        </form>
      )}
      {isOwn ? (
        <p>{say('link-already')}</p>
      ) : (
        <p>{sentences(say('link-text'), own && !isBusy && say('link-leaves'))}</p>
      )}
      {!soundCode && <p class="note small">{say('link-takes-links')}</p>}
      {soundCode && isIosBrowser && (
        <>
          <p class="note small">{say('code-on-iphone')}</p>
          <CopyButton text={groupsOf(soundCode).join(' ')} isLink={false} label={say('code-copy')} />
        </>
      )}
    </Paper>
  );
}
