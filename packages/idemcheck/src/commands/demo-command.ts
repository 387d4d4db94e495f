import { defineCommand } from '@skeptics/core/cli';

export const demoCommand = defineCommand({
  usage: 'demo',
  description: 'Start an unsafe and a safe example server, and test both',
  examples: [['idemcheck demo', 'See a FAIL and a PASS; exits 1, as the FAIL is real']],
  async run(_args, context) {
    const { runDemo } = await import('./run-demo.js');
    return runDemo(context);
  },
});
