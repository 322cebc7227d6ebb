import { type Messages, SOURCE } from '../../assets/generated/words/command-line';
import { SOURCE as SHARED } from '../../assets/generated/words/en';
import { SOURCE as SCREENS } from '../../assets/generated/words/en-screens';
import { Catalogue, type Say } from './catalogue';

/** Made when first wanted, since `--json` has no use for it. */
let catalogue: Catalogue | undefined;

export const tell: Say<Messages> = (id, ...[values]) => {
  catalogue ??= new Catalogue('en', [SHARED, SCREENS, SOURCE]);
  return catalogue.format(id, values);
};
