import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type HtmlTagDescriptor, minify, type Plugin, transformWithOxc } from 'vite';
import { preloadsFor } from './first-code.ts';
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
      return { html: html.replace(first, ''), tags: [...tags, ...(bundle ? preloadsFor(bundle) : [])] };
    },
  },
};
