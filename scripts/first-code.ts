// Hastens the code that a first move needs.
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

/** The chunks that the page asks for, in this order, each with what it imports. The first imports the page's own script. */
const WAVES = ['WebGLRenderer', 'start', 'scene'];

const chunksIn = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

/**
 * The files of each wave. They share the line, so when the second largest has come, the largest has about a round
 * trip to go. That is the moment to call the next wave, so the second largest is put first.
 */
function wavesIn(bundle: Rolldown.OutputBundle): string[][] {
  const chunks = chunksIn(bundle);
  const filesOf = ({ fileName, imports, viteMetadata }: Rolldown.OutputChunk) => [
    fileName,
    ...imports,
    ...(viteMetadata?.importedCss ?? []),
  ];
  const sizeOf = (name: string) => chunks.find(({ fileName }) => fileName === name)?.code.length ?? 0;
  const earlier: string[] = [];
  return WAVES.map((name) => {
    const chunk = chunks.find((each) => each.name === name);
    if (!chunk) throw new Error(`No chunk is called ${name} now.`);
    const files = filesOf(chunk).filter((file) => !earlier.includes(file));
    earlier.push(...files);
    const [largest, second, ...rest] = files.sort((a, b) => sizeOf(b) - sizeOf(a));
    return [second, largest, ...rest];
  });
}

/** Pixi asks for its renderer only once it runs, which would cost two more round trips. The guard reads `data-next`. */
export function preloadsFor(bundle: Rolldown.OutputBundle, html: string): HtmlTagDescriptor[] {
  const [first, ...later] = wavesIn(bundle).map((wave) =>
    wave.filter((name) => !html.includes(name)).map((name) => `./${name}`),
  );
  const next = later.map((wave) => wave.join(' ')).join();
  return first.map((href, index) => ({
    tag: 'link',
    attrs: { rel: 'modulepreload', crossorigin: true, href, 'data-next': index === 0 && next },
    injectTo: 'head',
  }));
}

/** V8 compiles a file with this first line on another thread as it arrives, and not function by function as each is called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const compileHintPlugin: Plugin = {
  name: 'compile-hint',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = wavesIn(bundle).flat();
      for (const chunk of chunksIn(bundle))
        if (files.includes(chunk.fileName)) chunk.code = COMPILE_HINT + chunk.code;
    },
  },
};
