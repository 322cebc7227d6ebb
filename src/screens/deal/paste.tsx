import { useRef, useState } from 'preact/hooks';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { parsePasted } from '../../links/pasted';
import { askFor } from '../../play/command';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Noted } from '../kit/parts';

const EXAMPLE = '#6729\n2h 8h 52';

export function PasteSheet() {
  const { dispatch } = useClub();
  const input = useRef<HTMLTextAreaElement>(null);
  const [remark, setRemark] = useState('');
  const open = (isReplay: boolean) => {
    const request = orBadInput(() => parsePasted(input.current?.value ?? '', isReplay));
    if (request instanceof BadInput) setRemark(explainFault(request.fault));
    else dispatch(askFor(request));
  };
  const actions = (
    <>
      <Button class="action" onClick={() => open(true)}>
        {say('paste-watch')}
      </Button>
      <Button class="action main" onClick={() => open(false)}>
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
          rows={8}
          placeholder={EXAMPLE}
          autofocus
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
    </Paper>
  );
}
