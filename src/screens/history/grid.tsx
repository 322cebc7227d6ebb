import { useMemo, useState } from 'preact/hooks';
import { certainWins, valuesIn } from '../../formats/grid-choices';
import { ANY_FIGURE, type Choices, type Grid, isWin } from '../../formats/table-grid';
import { say } from '../../words/say';
import { Button } from '../kit/parts';

const ROWS_AT_A_TIME = 50;
const MOST_VALUES = 40;
/** A column with more values than this holds notes or figures, and no kinds of game. */
const MOST_KINDS = 8;

interface GridProps {
  grid: Grid;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

const columnName = ({ headings, rows }: Grid, column: number): string =>
  headings[column] || say('grid-column', { number: column + 1, text: rows[0][column] ?? '' });

const valueName = (value: string): string =>
  value === '' ? say('grid-blank') : value === ANY_FIGURE ? say('grid-any-figure') : value;

function toggled<T>(set: ReadonlySet<T>, value: T): Set<T> {
  const changed = new Set(set);
  if (!changed.delete(value)) changed.add(value);
  return changed;
}

function ColumnQuestions({ grid, choices, onChoose }: GridProps) {
  const columns = grid.headings.map((_, column) => (
    <option key={column} value={column}>
      {columnName(grid, column)}
    </option>
  ));
  const unanswered = (
    <option value="" disabled>
      {say('grid-choose')}
    </option>
  );
  const chooseTables = (tableColumn: number) => {
    const wanted = new Map(choices.wanted);
    wanted.delete(tableColumn);
    onChoose({ ...choices, tableColumn, wanted });
  };
  const chooseResults = (value: string) => {
    const resultColumn = value === 'none' ? value : Number(value);
    const wanted = new Map(
      [...choices.wanted].filter(([at]) => at !== choices.resultColumn && at !== resultColumn),
    );
    const wins = resultColumn !== 'none' && certainWins(grid, resultColumn);
    onChoose({ ...choices, resultColumn, wanted: wins ? wanted.set(resultColumn, wins) : wanted });
  };
  return (
    <>
      <label class="field">
        {say('grid-which-tables')}
        <select
          name="table-column"
          value={choices.tableColumn ?? ''}
          onChange={({ currentTarget }) => chooseTables(Number(currentTarget.value))}
        >
          {unanswered}
          {columns}
        </select>
      </label>
      <label class="field">
        {say('grid-which-results')}
        <select
          name="result-column"
          value={choices.resultColumn ?? ''}
          onChange={({ currentTarget }) => chooseResults(currentTarget.value)}
        >
          {unanswered}
          {columns}
          <option value="none">{say('grid-all-wins')}</option>
        </select>
      </label>
    </>
  );
}

/** The values of one column. A row is kept only if its own is ticked. */
function Values({
  grid,
  choices,
  onChoose,
  column,
  values,
}: GridProps & { column: number; values: string[] }) {
  const isResult = column === choices.resultColumn;
  const ticked = choices.wanted.get(column) ?? new Set(isResult ? [] : values);
  const toggle = (value: string) =>
    onChoose({ ...choices, wanted: new Map(choices.wanted).set(column, toggled(ticked, value)) });
  return (
    <fieldset class="values">
      <legend>
        {isResult ? say('grid-which-wins') : say('grid-which-kinds', { text: columnName(grid, column) })}
      </legend>
      {values.slice(0, MOST_VALUES).map((value) => (
        <label key={value}>
          <input type="checkbox" checked={ticked.has(value)} onChange={() => toggle(value)} />
          {valueName(value)}
        </label>
      ))}
    </fieldset>
  );
}

function Rows({ grid, choices, onChoose, isAnswered }: GridProps & { isAnswered: boolean }) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { headings, rows } = grid;
  const toggle = (index: number) =>
    onChoose({ ...choices, rowsLeftOut: toggled(choices.rowsLeftOut, index) });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="grid" tabIndex={0} aria-label={say('grid')}>
      <table>
        <tr>
          <th>{say('grid-keep')}</th>
          {headings.map((heading, column) => (
            <th key={column}>{heading || column + 1}</th>
          ))}
        </tr>
        {rows.slice(0, shown).map((row, index) => {
          const canKeep = isAnswered && isWin(row, choices);
          const isKept = canKeep && !choices.rowsLeftOut.has(index);
          return (
            <tr key={index} data-left-out={(isAnswered && !isKept) || undefined}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={say('grid-keep-row', { number: index + 1 })}
                    checked={isKept}
                    disabled={!canKeep}
                    onChange={() => toggle(index)}
                  />
                </label>
              </td>
              {headings.map((_, column) => (
                <td key={column} data-chosen={column === choices.tableColumn || undefined}>
                  {row[column]}
                </td>
              ))}
            </tr>
          );
        })}
      </table>
      {rows.length > shown && (
        <Button class="minor" onClick={() => setShown(shown * 4)}>
          {say('tour-more-losses')}
        </Button>
      )}
    </section>
  );
}

/** A spreadsheet, with the questions that say what in it is a table won. */
export function GridChooser(props: GridProps & { isAnswered: boolean }) {
  const { grid, choices } = props;
  const { tableColumn, resultColumn, wanted } = choices;
  const values = useMemo(() => grid.headings.map((_, column) => valuesIn(grid, column)), [grid]);
  const hasKinds = (all: string[]) =>
    all.length > 1 && all.length <= MOST_KINDS && all.some((each) => /\p{L}/u.test(each));
  const kindColumns = [...values.keys()].filter(
    (at) =>
      at !== tableColumn &&
      at !== resultColumn &&
      (wanted.has(at) || (props.isAnswered && hasKinds(values[at]))),
  );
  return (
    <>
      <Rows {...props} />
      <ColumnQuestions {...props} />
      {[...(typeof resultColumn === 'number' ? [resultColumn] : []), ...kindColumns].map((column) => (
        <Values key={column} {...props} column={column} values={values[column]} />
      ))}
    </>
  );
}
