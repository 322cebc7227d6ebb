// Hastens the code that a first move needs.
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

/**
 * The page asks at once for the first chunk of each chain, and for each later one when the one before has come.
 * The entry asks for `start` when it runs. This order keeps a slow line busy to the end, and still lets the
 * renderer and the game start up while the rest is on its way.
 */
const CHAINS = [['WebGLRenderer', 'bus', 'scene'], ['RenderTargetSystem']];
const UNCHAINED = ['index', 'start'];

const chunksIn = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

/** For each chunk of each chain: its file, and then those that it alone brings with it. */
function filesOfChains(bundle: Rolldown.OutputBundle): string[][][] {
  const chunks = chunksIn(bundle);
  const named = (name: string) => {
    const chunk = chunks.find((each) => each.name === name);
    if (!chunk) throw new Error(`No chunk is called ${name} now.`);
    return chunk;
  };
  const taken = [...UNCHAINED, ...CHAINS.flat()].map((name) => named(name).fileName);
  taken.push(...named('index').imports);
  return CHAINS.map((chain) =>
    chain
      .map(named)
      .map((chunk) => [chunk.fileName, ...chunk.imports.filter((file) => !taken.includes(file))]),
  );
}

/** The guard in `page/start-guard.ts` reads `data-next`. */
export function preloadsFor(bundle: Rolldown.OutputBundle): HtmlTagDescriptor[] {
  return filesOfChains(bundle).flatMap(([first, ...later]) => {
    const next = later.map((files) => files.map((file) => `./${file}`).join(' ')).join();
    return first.map((file, index) => ({
      tag: 'link',
      attrs: {
        rel: 'modulepreload',
        crossorigin: true,
        href: `./${file}`,
        'data-next': index === 0 && later.length > 0 && next,
      },
      injectTo: 'head',
    }));
  });
}

/** V8 compiles a file with this first line on another thread as it arrives, and not function by function as each is called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const compileHintPlugin: Plugin = {
  name: 'compile-hint',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = filesOfChains(bundle).flat(2);
      for (const chunk of chunksIn(bundle))
        if (UNCHAINED.includes(chunk.name) || files.includes(chunk.fileName))
          chunk.code = COMPILE_HINT + chunk.code;
    },
  },
};
