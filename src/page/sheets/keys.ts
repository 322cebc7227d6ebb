import { KEY_HELP } from '../../input/keys';
import { html } from '../dom';
import type { Content } from './content';

export function keysSheet(): Content {
  const rows = KEY_HELP.flatMap(([keys, does]) => [
    html('dt', {}, ...keys.split(' ').map((key) => html('kbd', {}, key))),
    html('dd', {}, does),
  ]);
  return { title: 'Keys', body: [html('dl', { class: 'keys' }, ...rows)] };
}
