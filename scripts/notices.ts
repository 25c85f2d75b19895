import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

type Manifest = { name: string; version: string; license: string; author?: string | { name: string } };

/** meow is itself a bundle, and keeps the notices of what it holds here. */
const INNER_NOTICES = 'build/licenses.md';

function licenceTexts(folder: string): string[] {
  const names = [...readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name)), INNER_NOTICES];
  return names
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, 'utf8').trim());
}

/** For a package that ships no licence file: the copyright line in its source, and the terms that it names. */
function noticeFromSource(inputs: readonly string[], { name, license, author }: Manifest): string {
  const owner = typeof author === 'object' ? author.name : author;
  const copyright =
    inputs.map((input) => /Copyright .*/.exec(readFileSync(input, 'utf8'))?.[0]).find((line) => line) ??
    (owner && `Copyright (c) ${owner}`);
  if (license !== 'MIT' || !copyright) throw new Error(`${name} is bundled, and no licence notice for it was found.`);
  const terms = readFileSync('node_modules/react/LICENSE', 'utf8').replace(/^.*?(?=Permission)/s, '');
  return `MIT License\n\n${copyright}\n\n${terms.trim()}`;
}

/** The licence notices of every package that these files of a bundle came from. */
export function noticesFor(inputs: readonly string[]): string {
  const folderOf = (input: string): string | undefined => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
  const folders = [...new Set(inputs.flatMap((input) => folderOf(input) ?? []))].sort();
  const notices = folders.map((folder) => {
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = licenceTexts(folder);
    const own = inputs.filter((input) => folderOf(input) === folder);
    const heading = `== ${manifest.name} ${manifest.version} (${manifest.license})`;
    return [heading, ...(texts.length > 0 ? texts : [noticeFromSource(own, manifest)])].join('\n\n');
  });
  return `${['The program in this folder holds code from these packages.', ...notices].join('\n\n')}\n`;
}
