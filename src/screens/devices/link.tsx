import { useState } from 'preact/hooks';
import { askFor, BACK, openScreen } from '../../activities/activity';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { groupsOf, parseCode } from '../../formats/link-code';
import { holdsLink, parsePasted, pastedCode } from '../../links/pasted';
import { explainFault } from '../../words/faults';
import { say, sentences } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useAttempt, useHasRelay } from '../kit/relay-hooks';
import { CodeGroups, CopyButton } from './code';

const codeIn = (text: string): string | BadInput =>
  orBadInput(() => parseCode('devices', pastedCode(text) ?? text));

/** Asks before it links this browser to a code, which is typed here unless `given` is a sound one. */
export function LinkSheet({ given }: { given?: string }) {
  const { devices, state, dispatch, isIosBrowser } = useClub();
  const brought = given === undefined ? undefined : codeIn(given);
  const soundCode = typeof brought === 'string' ? brought : undefined;
  const [typed, setTyped] = useState(given ?? '');
  const [remark, setRemark] = useState(brought instanceof BadInput ? explainFault(brought.fault) : '');
  const { attempt, isBusy } = useAttempt(setRemark);
  const hasRelay = useHasRelay();
  const own = state.sync.membership?.code;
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
    const code = codeIn(typed);
    if (typeof code === 'string') void attempt(() => devices.link(code), toDevices);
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
        <CodeGroups code={soundCode} />
      ) : (
        <form onSubmit={submit}>
          <label class="field">
            {say('link-field')}
            <input
              type="text"
              name="link-code"
              class="code-field"
              value={typed}
              autofocus
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterKeyHint="go"
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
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
