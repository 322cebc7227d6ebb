import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardsInDoubt, setUpFrom } from '../../src/activities/set-up/checking';
import { emptySetUp } from '../../src/activities/set-up/entering';
import { solutionOf, withSafeCardsHome } from '../../src/activities/set-up/judging';
import { withEarlierHelp } from '../../src/app/coach-help';
import { deal } from '../../src/engine/deal';
import { safeMoves } from '../../src/engine/homing';
import { playAll, wins } from '../../src/engine/move';
import { isHome } from '../../src/engine/pile';
import { ALL_RULES, HARD, rulesOf } from '../../src/engine/rules';
import { makeBoard } from '../../src/formats/board';
import { replay } from '../../src/formats/notation';
import { Solver } from '../../src/solver/solver';
import { keepLastSetUp } from '../../src/storage/last-set-up';
import { dealNumberOf } from '../../src/tables/deal-number';
import { dealFor } from '../../src/tables/dealing';
import known from '../../src/tables/known-deals.json';
import { advised } from '../support/advised';
import { board, card, cards, DEAD_END_MOVES, names, pile, WIN_6729 } from '../support/boards';
import { FakeBrowser } from '../support/browser-in-memory';
import { carelessPosition, seededDraw } from '../support/careless';
import { gameAt, headless, LINK, NEW_GAME, NOW } from '../support/headless';
import { SEEDED } from '../support/random-play';
import { keysFor } from '../support/screenshots';

function settingUp(table = headless()) {
  table.dispatch({ type: 'open-activity', overlay: emptySetUp() });
  return table;
}

function entered(position, table = advised()) {
  settingUp(table).dispatch({ type: 'choose-rules', rules: position.rules });
  table.type(keysFor(position));
  table.do('done');
  return table;
}

const gameToPlay = (table) => {
  table.do('play');
  const { game } = dealFor(table.state().request, { id: 'played', date: NOW, today: '2026-12-25' });
  return withEarlierHelp(table.state(), game);
};

describe('entering by hand', () => {
  test('two keys give a card, in any case, and 10 may be typed whole', () => {
    const table = settingUp();
    table.type([...'8s10hTd1caH', 'Enter', ...'qd']);
    expect([table.pile('1'), table.pile('2')]).toEqual(['8S TH TD AC AH', 'QD']);
  });

  test('Backspace takes back a typed rank, then a card, and then the last card of the column before', () => {
    const table = settingUp();
    table.type([...'8s9s', 'Enter', ...'qdk', 'Backspace']);
    expect(table.pile('2')).toBe('QD');
    table.type(['Backspace', 'Backspace', ...'2c']);
    expect([table.pile('1'), table.pile('2')]).toEqual(['8S 2C', '']);
  });

  test('a spent key places nothing, and shows where its card lies', () => {
    const table = settingUp();
    table.type([...'8s', 'Enter', ...'8s']);
    expect(table.pile('2')).toBe('');
    expect(names(table.view().found)).toBe('8S');
    expect(table.status()).toContain('The eight of spades is already in column 1.');
  });

  test('a tapped card leaves a gap where it lay, and the next card fills it', () => {
    const table = settingUp();
    table.type('8s9sts');
    table.tap('9S');
    table.type('9c');
    expect(table.pile('1')).toBe('8S 9C TS');
  });

  test.each([
    ['2S', '4S', '4S 3S 2S|5S'],
    ['4S', '2S', '4S 3S 2S|5S'],
    ['3S', '5S', '2S 5S 4S|3S'],
  ])('%s and %s change places in three taps', (first, second, expected) => {
    const table = settingUp();
    table.type([...'2s3s4s', 'Enter', ...'5s']);
    table.tap(first);
    table.type(second + first);
    expect(`${table.pile('1')}|${table.pile('2')}`).toBe(expected);
  });

  test('Done says why the cards that are left out cannot be home', () => {
    const table = settingUp();
    table.do('done');
    expect(table.status()).toContain('No card is on the table yet.');
    table.type('2c3c');
    table.do('done');
    expect(table.status()).toContain('The four of clubs is missing, but the two of clubs is on the table.');
  });

  test('other rules keep every card and the gap, and are refused where a card would have no pile', () => {
    const table = settingUp();
    table.dispatch({ type: 'go-to-pile', pile: pile('b') });
    table.type([...'ksqsjs', 'Enter']);
    for (const rules of [{ cells: 3 }, { cells: 2 }]) table.dispatch({ type: 'choose-rules', rules });
    table.type('2c');
    expect([...'abc2'].map(table.pile)).toEqual(['KS', 'QS', 'JS', '2C']);
    expect(table.position().rules).toBe(HARD);
  });

  test('any position of any game can be typed, and what is left out is home', () => {
    const comesOut = (number, rules) => {
      const position = carelessPosition(deal(number, rules), seededDraw(number));
      expect(makeBoard(entered(position, headless()).position())).toBe(makeBoard(position));
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 32_000 }), fc.constantFrom(...ALL_RULES), comesOut), {
      ...SEEDED,
      numRuns: 8,
    });
  });

  test('the work lasts through a reload, and through Back and Forward', async () => {
    let tab = settingUp(await new FakeBrowser().open());
    tab.dispatch({ type: 'choose-rules', rules: { game: 'bakers' } });
    tab.type([...'8s', 'Enter', ...'qd']);
    tab = await tab.reload();
    tab.dispatch({ type: 'back' });
    tab.dispatch({ type: 'forward' });
    tab.type('2c');
    expect([tab.pile('1'), tab.pile('2')]).toEqual(['8S', 'QD 2C']);
    expect(tab.position().rules).toBe(rulesOf({ game: 'bakers' }));
  });
});

describe('the last cards', () => {
  async function leftBehind() {
    const tab = settingUp(await new FakeBrowser().open());
    const last = keepLastSetUp(tab, tab.device);
    tab.type([...'8s9h']);
    tab.newGame();
    return { tab, last };
  }
  const afterReload = async (tab) => {
    const reloaded = await tab.reload();
    return keepLastSetUp(reloaded, reloaded.device)();
  };

  test('are kept through another game and a reload', async () => {
    const { tab, last } = await leftBehind();
    expect([tab.state().stack, tab.state().ahead]).toEqual([[], []]);
    expect([last(), await afterReload(tab)].map(({ cards }) => names(cards.piles[0]))).toEqual([
      '8S 9H',
      '8S 9H',
    ]);
  });

  test('are passed over if they are damaged', async () => {
    const { tab } = await leftBehind();
    const kept = JSON.parse(tab.session.getItem('freecell.set-up'));
    tab.session.setItem('freecell.set-up', JSON.stringify({ ...kept, own: {} }));
    expect(await afterReload(tab)).toBeUndefined();
  });

  test.each([
    ['starting again', (tab) => settingUp(tab).newGame()],
    ['erasing the book', (tab) => tab.autosave.erase()],
  ])('are dropped by %s', async (_, drop) => {
    const { tab, last } = await leftBehind();
    await drop(tab);
    expect([last(), await afterReload(tab)]).toEqual([undefined, undefined]);
  });
});

describe('the verdict', () => {
  test('finds the number of a deal up to 1,000,000, and of no other', () => {
    for (const number of [1, 24_618, 1_000_000]) expect(dealNumberOf(deal(number))).toBe(number);
    // Its second card is the last of a new deck, which has taken the first card's place.
    const tricky = Array.from({ length: 500 }, (_, index) => index + 1).find(
      (number) => deal(number).piles[1][0] === card('KS'),
    );
    expect(dealNumberOf(deal(tricky))).toBe(tricky);
    expect(dealNumberOf(deal(1_000_001))).toBeUndefined();
    expect(dealNumberOf(replay(deal(1), ['1a']).after)).toBeUndefined();
  });

  test('a numbered deal counts as that table, with help only once the solution was seen', () => {
    const table = entered(deal(617));
    expect(table.status()).toMatch(/^This is table 617\. It can be won in \d+ moves\./);
    expect(gameToPlay(table)).toMatchObject({
      table: { kind: 'classic', deal: 617 },
      isPractice: false,
      help: [],
    });
    table.do('solution', 'close', 'correct', 'done');
    expect(gameToPlay(table)).toMatchObject({ isPractice: false, help: ['hint'] });
  });

  test('a table that is dealt some other way, after its solution was seen, has had help too', () => {
    const table = entered(deal(617));
    table.do('solution', 'close', 'close');
    table.deal(LINK, gameAt(617, 'later'));
    expect(table.game().help).toEqual(['hint']);
  });

  test.each([
    ['with another number of cells', (position) => ({ ...position, rules: HARD }), ['hint']],
    [
      'with its columns in another order',
      ({ piles, rules }) => ({ piles: [piles[1], piles[0], ...piles.slice(2)], rules }),
      ['hint'],
    ],
    ['under Baker’s rules', (position) => ({ ...position, rules: rulesOf({ game: 'bakers' }) }), []],
  ])('the solution of a table %s is help if cards are built in the same way', (_, changed, help) => {
    const open = advised(6729);
    const later = advised(617);
    open.play(['2h']);
    for (const table of [open, later]) entered(changed(deal(6729)), table).do('solution');
    later.deal(LINK, gameAt(6729, 'later'));
    expect([open, later].map((table) => table.game().help.filter((each) => each === 'hint'))).toEqual([
      help,
      help,
    ]);
  });

  test('a solution that was seen from some way into a deal is help once a game gets there, until it has a result', () => {
    const table = entered(replay(deal(6729), WIN_6729.slice(0, 2)).after, advised(617));
    table.do('solution');
    const helps = ['first', 'second'].flatMap((id) => {
      table.deal(NEW_GAME, gameAt(6729, id));
      return [WIN_6729.slice(0, 1), WIN_6729.slice(1, 2), WIN_6729.slice(2)].map((moves) => {
        table.play(moves);
        return table.game().help.join();
      });
    });
    expect(helps).toEqual(['', 'hint', 'hint', '', '', '']);
  });

  test('a lost position is called lost, has no solution, and is played as practice', () => {
    const table = entered(replay(deal(1), DEAD_END_MOVES).after);
    expect(table.status()).toContain('This position cannot be won.');
    table.do('solution');
    expect(table.view().marks.hint).toBeUndefined();
    expect(gameToPlay(table).isPractice).toBe(true);
  });

  test('other rules ask the solver again', () => {
    const table = entered(replay(deal(1), DEAD_END_MOVES).after);
    table.dispatch({ type: 'choose-rules', rules: { cells: 8 } });
    expect(table.status()).toContain('This position can be won');
  });

  test('the verdict on a game that is open here counts as help in it, and so does its solution', () => {
    const table = advised(617);
    table.play(['1a']);
    entered(table.position(), table);
    expect(table.game().help).toEqual(['outlook']);
    table.do('solution');
    expect(table.game().help).toEqual(['hint', 'outlook']);
  });

  test('stepping through the solution wins, in as many moves as were promised', () => {
    const table = entered(deal(617));
    const [promised] = table.status().match(/\d+(?= moves)/);
    table.do('solution');
    while (table.view().marks.hint) table.do('step-forward');
    expect(table.view()).toMatchObject({ isTriumph: true, plate: { moves: Number(promised) } });
  });

  test('no step leaves a card that another program would send home by itself', () => {
    const solver = new Solver(50_000);
    for (const [number, rules] of ALL_RULES.filter(({ cells }) => cells >= 4).entries()) {
      const start = carelessPosition(deal(number + 1, rules), seededDraw(number));
      const { line } = solver.solve(start, 'fast');
      if (!line || line.some(({ from }) => isHome(from))) continue;
      const turns = withSafeCardsHome(start, line);
      expect(wins(start, turns.flat())).toBe(true);
      for (const done of turns.keys())
        expect(safeMoves(playAll(start, turns.slice(0, done + 1).flat()))).toEqual([]);
    }
  });

  test('a line with a take-back gives way to one without', () => {
    const start = board('KS QS||||||| KH', '');
    const table = entered(start, headless());
    const answer = (mode, given) =>
      table.dispatch({ type: 'answer', question: { position: start, mode }, answer: given });
    const line = replay(start, ['1h', '1h', '8h']).moves;
    const king = { card: card('KC'), from: pile('hc'), to: pile('a') };
    answer('short', { kind: 'winnable', line: [king, { ...king, from: king.to, to: king.from }, ...line] });
    expect(table.status()).toBe('Still thinking…');
    answer('forward', { kind: 'way', way: line });
    expect(table.status()).toBe('This position can be won in 3 moves.');
  });

  test('where every win needs a take-back, it says so', () => {
    const table = entered(deal(known.needTakeBackWithThreeCells[0], HARD), advised(1, 1_200_000));
    expect(table.status()).toContain('Every win takes a card back from home');
    expect(
      wins(
        table.position(),
        solutionOf(table.overlay()).steps.turns.flatMap(({ moves }) => moves),
      ),
    ).toBe(true);
  });
});

describe('checking a screenshot', () => {
  const area = { x: 0, y: 0, width: 1, height: 1 };
  /** Spots are parted by spaces, and the choices of one by slashes. */
  function checking(columns) {
    const spots = columns
      .split('|')
      .flatMap((column, index) =>
        column
          .split(' ')
          .map((spot) => ({ pile: index, area, choices: spot.split('/').map((name) => card(name) ?? null) })),
      );
    const table = advised();
    table.dispatch({
      type: 'open-activity',
      overlay: setUpFrom({ columns: 8, spots, area }, { area, jpeg: '' }),
    });
    return table;
  }
  const answer = (table, name) => table.dispatch({ type: 'name-card', card: card(name) ?? null });

  test('one answer settles both of two cards that look alike', () => {
    const table = checking('KS/KC QS|KC/KS');
    expect(cardsInDoubt(table.overlay())).toEqual(cards('KS KC'));
    answer(table, 'KC');
    expect([table.pile('1'), table.pile('2'), table.view().outlook]).toEqual(['KC QS', 'KS', 'winnable']);
  });

  test('an answer can be taken back, also from the verdict', () => {
    const table = checking('KS/KC QS|KC/KS');
    answer(table, 'KC');
    table.type(['Backspace']);
    expect([table.pile('1'), names(cardsInDoubt(table.overlay()))]).toEqual(['KS QS', 'KS KC']);
  });

  test('a numbered deal that fits all the choices settles them', () => {
    const columns = deal(617).piles.slice(0, 8).map(names).join('|');
    const table = checking(columns.replace(/A[CS]/g, (ace) => (ace === 'AC' ? 'AS/AC' : 'AC/AS')));
    expect(table.status()).toContain('This is table 617.');
  });

  test('an answer that was not offered asks about the card that it pushes out', () => {
    const table = checking('KS/KC|KC/KS|KH');
    table.type('kh');
    expect(table.status()).toBe('Column 2, card 1. Which card is this?');
    answer(table, 'KC');
    expect(table.status()).toBe(
      'Column 3, card 1. The king of hearts cannot be here as well. Which card is this?',
    );
    answer(table, 'KS');
    expect([...'123'].map(table.pile)).toEqual(['KH', 'KC', 'KS']);
  });

  test('an answer that repeats an earlier one says why that is asked again', () => {
    const table = checking('KS/KC|KC/KS|KH/KD|KD/KH');
    answer(table, 'KS');
    answer(table, 'KS');
    expect(table.status()).toBe(
      'Column 1, card 1. The king of spades cannot be here as well. Which card is this?',
    );
  });

  test('a spot may turn out to hold no card', () => {
    const table = checking('KS QS/-');
    answer(table, '-');
    expect([table.pile('1'), table.view().outlook]).toEqual(['KS', 'winnable']);
  });

  test('a card that was not found is put in a cell only if the player says so', () => {
    const [inCell, elsewhere] = ['QS', '-'].map((name) => {
      const table = checking('KS JS');
      expect(table.status()).toBe('The queen of spades was not found. Is it in a cell?');
      answer(table, name);
      return table;
    });
    expect([inCell.pile('a'), inCell.view().outlook]).toEqual(['QS', 'winnable']);
    expect(elsewhere.status()).toContain('The queen of spades is missing');
  });

  test('a clear card that is tapped is asked about first', () => {
    const table = checking('KS/KC|KC/KS|KH');
    table.tap('KH');
    expect(table.status()).toBe('Column 3, card 1. Which card is this?');
  });
});
