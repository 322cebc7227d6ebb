import { type Card, cardOf } from '../../engine/card';
import type { RulesChoice } from '../../engine/rules';
import { type CommonCommand, type Effect, type Outcome, outcome } from '../activity';
import { answered, beforeLastAnswer, withDoubtOn } from './checking';
import { isComplete, placedCards, withRulesChosen } from './draft';
import { cardBeforeGap, entering, goTo, lackOf, place, takeBack, withNote } from './entering';
import { judging, solutionOf, stepsOf, withAnswer } from './judging';
import {
  type Checking,
  type Entering,
  isAt,
  type Judging,
  type SetUp,
  type SetUpCommand,
  withCardsChanged,
} from './set-up';

type Received = SetUpCommand | CommonCommand;

export function reduceSetUp(before: SetUp, command: Received): Outcome<SetUp> {
  if (command.type === 'show') return outcome(before, { type: 'jumped' });
  if (command.type === 'type-rank') return outcome({ ...before, typedRank: command.rank });
  const { typedRank } = before;
  const setUp = typedRank === null ? before : { ...before, typedRank: null };
  if (command.type === 'type-suit' && typedRank !== null)
    return reduceSetUp(setUp, { type: 'name-card', card: cardOf(typedRank, command.suit) });
  // Backspace takes back a typed rank first.
  if (command.type === 'back-one-card' && typedRank !== null) return outcome(setUp);
  if (command.type === 'choose-rules') return outcome(chooseRules(setUp, command.rules));
  if (command.type === 'undo-answer') return outcome(beforeLastAnswer(setUp), { type: 'jumped' });
  if (command.type === 'correct') return outcome(entering(setUp), { type: 'jumped' });
  if (isAt(setUp, 'entering')) return enter(setUp, command);
  if (isAt(setUp, 'checking')) return check(setUp, command);
  return isAt(setUp, 'judging') ? judge(setUp, command) : outcome(setUp);
}

/** Rules that have no room for the cards are refused. */
function chooseRules(setUp: SetUp, choice: RulesChoice): SetUp {
  const cards = withRulesChosen(setUp.cards, choice);
  if (!cards || isAt(setUp, 'checking')) return setUp;
  const changed = withCardsChanged(setUp, cards);
  if (!isAt(setUp, 'entering')) return judging(changed);
  const { gap } = setUp.stage;
  return gap.pile < cards.rules.columns ? changed : entering(changed);
}

const tappedCard = (command: Received): Card | undefined =>
  command.type === 'tap' || command.type === 'select' ? command.card : undefined;

function enter(setUp: SetUp<Entering>, command: Received): Outcome<SetUp> {
  switch (command.type) {
    case 'name-card':
      return command.card === null ? outcome(setUp) : place(setUp, command.card);
    case 'tap':
    case 'select':
      return command.card === undefined ? goTo(setUp, command.pile) : takeBack(setUp, command.card, true);
    case 'go-to-pile':
      return goTo(setUp, command.pile);
    case 'back-one-card': {
      const card = cardBeforeGap(setUp);
      return card === undefined ? outcome(setUp) : takeBack(setUp, card, false);
    }
    case 'done':
      return isComplete(setUp.cards)
        ? outcome(judging(setUp), { type: 'jumped' })
        : withNote(setUp, lackOf(setUp.cards));
    default:
      return outcome(setUp);
  }
}

function check(setUp: SetUp<Checking>, command: Received): Outcome<SetUp> {
  const tapped = tappedCard(command);
  if (tapped !== undefined) return outcome(withDoubtOn(setUp, tapped), { type: 'lifted' });
  if (command.type === 'name-card') return outcome(answered(setUp, command.card), { type: 'lifted' });
  if (command.type === 'show-deck')
    return outcome({ ...setUp, stage: { ...setUp.stage, showsDeck: command.isShown } });
  return outcome(setUp);
}

function judge(setUp: SetUp<Judging>, command: Received): Outcome<SetUp> {
  const { cards, stage } = setUp;
  switch (command.type) {
    case 'answer': {
      // That a numbered deal can be won is no news, since every table that is dealt can be.
      const effects: Effect[] = stage.deal ? [] : [{ type: 'helped', position: cards, help: 'outlook' }];
      return { ...outcome(withAnswer(setUp, command.question, command.answer)), effects };
    }
    case 'solver-failed':
      return outcome({ ...setUp, stage: { ...stage, solverFailure: command.failure } });
    case 'go-to-step':
      return goToStep(setUp, command.step);
    default:
      return tapAtVerdict(setUp, tappedCard(command));
  }
}

/** In the solution a tap makes the move that is shown. Before it, a tap corrects the card. */
function tapAtVerdict(setUp: SetUp<Judging>, card: Card | undefined): Outcome<SetUp> {
  if (card === undefined) return outcome(setUp);
  const steps = stepsOf(setUp);
  if (!steps)
    return placedCards(setUp.cards).includes(card) ? takeBack(entering(setUp), card, true) : outcome(setUp);
  return steps.turns.at(steps.cursor)?.moves[0].card === card
    ? goToStep(setUp, steps.cursor + 1)
    : outcome(setUp);
}

function goToStep(setUp: SetUp<Judging>, step: number | null): Outcome<SetUp> {
  const { cards, stage } = setUp;
  const turns = solutionOf(setUp)?.steps.turns;
  if (!turns || (step !== null && (step < 0 || step > turns.length))) return outcome(setUp);
  const own = { ...setUp, stage: { ...stage, step } };
  if (step === null) return outcome(own, { type: 'jumped' });
  const isNext = stage.step === step - 1;
  return {
    ...outcome(own, isNext ? { type: 'stepped', moves: turns[step - 1].moves } : { type: 'jumped' }),
    effects: [{ type: 'helped', position: cards, help: 'hint' }],
  };
}
