import { useRef, useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { screenForCode } from '../../contract/screen';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { parsePasted, pastedCode } from '../../links/pasted';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useMemory } from '../kit/memory';
import { Button, Noted } from '../kit/parts';

const EXAMPLE = '#6729\n2h 8h 52';

export function PasteSheet() {
  const { dispatch } = useClub();
  const input = useRef<HTMLTextAreaElement>(null);
  const [remark, setRemark] = useState('');
  const [text, setText] = useMemory('text', '');
  const submit = (isReplay: boolean) => {
    const typed = input.current?.value ?? '';
    const code = orBadInput(() => pastedCode(typed));
    // The code is a secret, so this sheet does not remember it.
    if (code && !(code instanceof BadInput)) return dispatch(openScreen(screenForCode(code.kind, code.text)));
    const request = orBadInput(() => parsePasted(typed, isReplay));
    if (request instanceof BadInput) return setRemark(explainFault(request.fault));
    setRemark('');
    setText(typed);
    dispatch(askFor(request));
  };
  const actions = (
    <>
      <Button class="action" onClick={() => submit(true)}>
        {say('paste-watch')}
      </Button>
      <Button class="action main" onClick={() => submit(false)}>
        {say('paste-play')}
      </Button>
    </>
  );
  return (
    <Paper title={say('paste')} remark={remark} actions={actions}>
      <label class="field">
        <Noted label={say('paste-label')} note={say('paste-note')} />
        <textarea
          ref={input}
          defaultValue={text}
          rows={8}
          placeholder={EXAMPLE}
          autofocus
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <p class="note small">{say('paste-links')}</p>
    </Paper>
  );
}
