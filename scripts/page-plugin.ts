import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type HtmlTagDescriptor, minify, type Plugin, type Rolldown, transformWithOxc } from 'vite';
import { LANGUAGE_CODES, message } from './translation.mjs';

const GUARD = 'src/page/start-guard.ts';

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

async function guardScript(): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(GUARD, 'utf8'), GUARD, { target: 'es2015' });
  const wrapped = `(() => {${code.replace('export {};', '')}})()`;
  return (await minify('guard.js', wrapped, { compress: { target: 'es2015' } })).code;
}

function policyFor(script: string): HtmlTagDescriptor {
  const hash = createHash('sha256').update(script).digest('base64');
  const content = `default-src 'self'; script-src 'self' 'sha256-${hash}'; object-src 'none'; base-uri 'none'; form-action 'none'`;
  return { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content } };
}

/** Pixi asks for its renderer only once it runs, which would cost two more round trips. The guard reads `data-next`. */
function preloadsFor(bundle: Rolldown.OutputBundle, html: string): HtmlTagDescriptor[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const [renderer, game] = ['WebGLRenderer', 'start'].map((name) =>
    chunks.find((chunk) => chunk.name === name),
  );
  if (!renderer || !game) throw new Error('The chunks to preload have other names now.');
  const filesOf = ({ fileName, imports, viteMetadata }: Rolldown.OutputChunk) =>
    [fileName, ...imports, ...(viteMetadata?.importedCss ?? [])].filter((name) => !html.includes(name));
  const sizeOf = (name: string) => chunks.find(({ fileName }) => fileName === name)?.code.length ?? 0;
  const first = filesOf(renderer).sort((a, b) => sizeOf(b) - sizeOf(a));
  const next = filesOf(game)
    .filter((name) => !first.includes(name))
    .map((name) => `./${name}`)
    .join(' ');
  return first.map((name, index) => ({
    tag: 'link',
    attrs: { rel: 'modulepreload', crossorigin: true, href: `./${name}`, 'data-next': index === 0 && next },
    injectTo: 'head',
  }));
}

/** What the page needs before any file has come: its words, its policy, and the guard that explains a failed start. */
export const pagePlugin: Plugin = {
  name: 'page',
  // The guard fetches these only when a start fails, so English pays nothing for them.
  generateBundle() {
    for (const code of LANGUAGE_CODES.filter((each) => each !== 'en')) {
      const causes = ['old', 'unfetched', 'slow', 'failed'].map((cause) => [
        cause,
        message(`start-${cause}`, code),
      ]);
      const source = JSON.stringify({ ...Object.fromEntries(causes), retry: message('control-retry', code) });
      this.emitFile({ type: 'asset', fileName: `splash/${code}.json`, source });
    }
  },
  transformIndexHtml: {
    order: 'post',
    async handler(page, { bundle }) {
      const guard = await guardScript();
      const html = page.replace(/%([a-z-]+)%/g, (_, id: string) => escaped(message(id)));
      // The development server injects its styles inline, so only a build has the policy.
      const policy = bundle ? [policyFor(guard)] : [];
      const first = '<meta charset="utf-8" />';
      const tags = [
        { tag: 'meta', attrs: { charset: 'utf-8' } },
        ...policy,
        { tag: 'script', children: guard },
      ];
      return { html: html.replace(first, ''), tags: [...tags, ...(bundle ? preloadsFor(bundle, html) : [])] };
    },
  },
};
