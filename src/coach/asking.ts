import type { Question } from '../engine/verdict';

/** The question about the first of these that has one. */
export function firstQuestion<T>(
  all: readonly T[],
  ask: (each: T) => Question | undefined,
): Question | undefined {
  for (const each of all) {
    const question = ask(each);
    if (question) return question;
  }
  return undefined;
}

/** What the coach works out in steps: the next thing to ask, or else the result. */
export type Working<Result> =
  | { readonly kind: 'question'; readonly question: Question }
  | { readonly kind: 'result'; readonly result: Result };

export const asking = (question: Question): Working<never> => ({ kind: 'question', question });

export const found = <Result>(result: Result): Working<Result> => ({ kind: 'result', result });
