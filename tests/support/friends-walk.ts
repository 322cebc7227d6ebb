import { expect } from '@playwright/test';
import { localDate } from '../../src/formats/date';
import { makeChallenge } from '../../src/links/challenge-links';
import { eveningVenue, venueFor } from '../../src/tables/dealing';
import { memberPost, resultPost, writerTo } from './posts';
import { sharedWin } from './wins';

const LONG_NAME = 'Maximiliane von Habsburg';
const VENUE = venueFor({ by: 'number', kind: 'classic', deal: 6729 });

const contender = (name) => ({ id: name, keys: [name], name, game: sharedWin(VENUE, name, 'hint') });

/** Presses these buttons in turn, and waits for the text that they lead to. */
const step = (path, text) => async (table) => {
  await table.press(...path);
  await expect(table.dialog).toContainText(text);
};

const visit = (fragment, text) => async (table) => {
  await table.open(fragment);
  await expect(table.dialog).toContainText(text);
};

/** Every screen about friends. Each step goes on from the one before, and needs a relay. */
export const FRIENDS_WALK = {
  'a bad invitation': visit('#circle=ABC', 'A code has 25'),
  'a match of two others': visit(
    makeChallenge({ venue: VENUE, from: contender(LONG_NAME), answers: contender('Bob') }),
    'keeps no score',
  ),
  'a won challenge': async (table) => {
    await table.open(makeChallenge({ venue: VENUE, from: contender(LONG_NAME) }));
    await table.win(VENUE);
    await expect(table.dialog).toContainText('See the result');
  },
  'its result': step(['See the result'], 'Rematch'),
  'Side by side': step(['Side by side'], 'Cards home'),
  'a circle': async (table) => {
    const code = (await table.enterCircle('Ann')).split('=')[1];
    for (const name of [LONG_NAME, 'Cy'])
      await writerTo({ base: table.club.server.url.href, fetch }, code).post(
        memberPost(name),
        resultPost(localDate(new Date()), name, 'undo'),
      );
    await table.pickUp();
    await expect(table.dialog).toContainText('3 members');
  },
  'a race': async (table) => {
    await table.press('Play tonight’s table');
    await expect(table.status).toContainText('You are racing');
  },
  'the month': async (table) => {
    await table.win(eveningVenue(localDate(new Date())));
    await step(['See the standings', 'This month'], 'Evenings won')(table);
  },
  'an invitation': step(['Invite'], 'One link is for everyone'),
  'a circle’s names': step(['Close', 'Names and membership'], 'Leave the circle'),
  Friends: step(['Close', 'Friends'], 'Played tonight'),
  'a new challenge': step(['Challenge a friend'], 'In your circles'),
  'removing a rival': step(['Close', 'Remove a rival', /^Remove$/], 'Yes, remove'),
};
