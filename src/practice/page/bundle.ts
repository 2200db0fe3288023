// Run at build time, not in the browser: bundles the page, with the licences of the packages that went into it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const OUT = 'dist/practice/page';

const { metafile } = await build({
  entryPoints: ['main.ts', 'index.html', 'style.css'].map((file) => `src/practice/page/${file}`),
  loader: { '.html': 'copy' },
  outdir: OUT,
  format: 'esm',
  bundle: true,
  minify: true,
  metafile: true,
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...packages].flatMap((folder) => {
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8');
  const { name, author, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name}, by ${author?.name ?? author}: ${license}`, ...texts.map(read)];
});
writeFileSync(`${OUT}/licences.txt`, licences.join('\n\n'));
