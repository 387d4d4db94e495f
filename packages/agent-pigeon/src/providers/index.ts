import { claude } from './claude/index.js';
import { codex } from './codex/index.js';
import { gemini } from './gemini/index.js';
import type { Provider } from './provider.js';

export const PROVIDERS: Provider[] = [claude, codex, gemini];
