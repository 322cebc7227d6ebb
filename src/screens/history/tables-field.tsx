import { useRef } from 'preact/hooks';
import { BadInput, checkSize } from '../../formats/bad-input';
import type { TableList } from '../../formats/table-list';
import { decodeText } from '../../formats/text';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { Button, Noted } from '../kit/parts';
import { GridChooser } from './grid';
import { type Source, sourceOf, tablesFrom } from './sources';

const MOST_LINES_SHOWN = 40;

function LeftOutLines({ leftOut }: Pick<TableList, 'leftOut'>) {
  return (
    leftOut.length > 0 && (
      <div class="left-out">
        {leftOut.slice(0, MOST_LINES_SHOWN).map((entry) => (
          <p key={entry.line}>{say(`carry-left-out-${entry.reason}`, entry)}</p>
        ))}
        {leftOut.length > MOST_LINES_SHOWN && (
          <p>{say('carry-more-skipped', { count: leftOut.length - MOST_LINES_SHOWN })}</p>
        )}
      </div>
    )
  );
}

function SourceField({ source, onChange }: { source: Source; onChange: (source: Source) => void }) {
  const { text, name, reading } = source;
  const read = reading instanceof BadInput ? undefined : reading;
  return (
    <>
      <label class="field">
        {name ?? <Noted label={say('carry-list')} note={say('carry-list-note')} />}
        <textarea
          class="list"
          rows={3}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => onChange(sourceOf(currentTarget.value, name))}
        />
      </label>
      {read?.kind === 'list' && <LeftOutLines leftOut={read.leftOut} />}
      {read?.kind === 'grid' && (
        <>
          <GridChooser
            grid={read.grid}
            choices={read.choices}
            isAnswered={!!tablesFrom(source)}
            onChoose={(choices) => onChange({ ...source, reading: { ...read, choices } })}
          />
          <Button class="minor list-tool" onClick={() => onChange(sourceOf(text, name, true))}>
            {say('grid-as-list')}
          </Button>
        </>
      )}
    </>
  );
}

interface TablesFieldProps {
  sources: readonly Source[];
  onChange: (sources: readonly Source[]) => void;
  onRemark: (remark: string) => void;
}

/** The tables won. Each file gets a box of its own, since each is read by its own headings. */
export function TablesField({ sources, onChange, onRemark }: TablesFieldProps) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // So that the same file can be picked again.
    input.value = '';
    if (!file) return;
    try {
      checkSize(file.size);
      const opened = sourceOf(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
      if (opened.reading instanceof BadInput && opened.reading.fault.kind === 'list-binary')
        throw opened.reading;
      // An earlier file that was refused gives way, or it would hold up this one.
      const isRefusedFile = ({ name, reading }: Source) => !!name && reading instanceof BadInput;
      const kept = sources.filter((each) => each.text.trim() !== '' && !isRefusedFile(each));
      onChange([...kept, opened]);
    } catch (error) {
      onRemark(
        error instanceof BadInput
          ? explainFault(error.fault)
          : say('import-failed', { error: String(error) }),
      );
    }
  };
  return (
    <>
      {sources.map((source, index) => (
        <SourceField
          key={index}
          source={source}
          onChange={(changed) => onChange(sources.with(index, changed))}
        />
      ))}
      <Button class="minor list-tool" onClick={() => picker.current?.click()}>
        {say('carry-file')}
      </Button>
      <input
        ref={picker}
        type="file"
        name="list"
        hidden
        onChange={({ currentTarget }) => void open(currentTarget)}
      />
    </>
  );
}
