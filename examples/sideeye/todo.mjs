import { existsSync, readFileSync } from 'node:fs';
import { save } from './save.mjs';

const FILE = 'data/todo.json';
const [command, text] = process.argv.slice(2);
const items = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : [];

if (command === 'add') {
  save(FILE, JSON.stringify([...items, text]));
  console.log('Added.');
} else {
  console.log(items.join('\n'));
}
