import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const PAGE = 'dist/practice/page';

// The bot's own four hundred modules load in two thirds of the time as a few files. Packages stay where npm put them.
// Every file lands in a folder of dist, as its source is in a folder of src, so paths from import.meta.url still hold.
rmSync('dist/parts', { recursive: true, force: true });
await build({
  entryPoints: { main: 'src/main.ts', 'parts/painter': 'src/pictures/painter.ts' },
  outdir: 'dist',
  chunkNames: 'parts/[name]-[hash]',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  packages: 'external',
  bundle: true,
  splitting: true,
});

const { metafile } = await build({
  entryPoints: ['main.ts', 'index.html', 'style.css'].map((file) => `src/practice/page/${file}`),
  loader: { '.html': 'copy' },
  outdir: PAGE,
  format: 'esm',
  bundle: true,
  minify: true,
  metafile: true,
});

// The page does hold its packages, so their licences go with it.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...packages].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`),
);
writeFileSync(`${PAGE}/licences.txt`, licences.join('\n\n'));
