import { oneLine, plural } from '@skeptics/core';
import { Box, render, Text, useApp, useInput, useStdout } from 'ink';
import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { citation } from '../fact-rows.js';
import { totalsLine, totalsOf } from '../listing.js';
import { afterKey, entriesAt, heightAt, sessionsAt, startOf } from './position.js';
import {
  Rows,
  sessionDetail,
  SessionHeader,
  SessionRow,
  spaced,
  TimelineRow,
  TonedLine,
  type Listed,
} from './screens.js';

const ALTERNATE_SCREEN = { enter: '\x1b[?1049h\x1b[H', leave: '\x1b[?1049l' };
const INTERRUPTED = 130;

/** Shows the browser until the user leaves it, and resolves to the exit code. */
export async function browse(
  sessions: Listed[],
  title: string,
  startOpen: boolean,
  signal: AbortSignal,
): Promise<number> {
  let exitCode = 0;
  // Ink takes the keyboard only after its first frame, and a key pressed in between would be lost.
  process.stdin.setRawMode(true);
  process.stdout.write(ALTERNATE_SCREEN.enter);
  try {
    const onInterrupt = (): void => void (exitCode = INTERRUPTED);
    const app = render(<Browser {...{ sessions, title, startOpen, onInterrupt }} />, { exitOnCtrlC: false });
    signal.addEventListener('abort', () => app.unmount());
    await app.waitUntilExit();
  } finally {
    process.stdout.write(ALTERNATE_SCREEN.leave);
    process.stdin.setRawMode(false);
  }
  return exitCode;
}

function Browser(props: {
  sessions: Listed[];
  title: string;
  startOpen: boolean;
  onInterrupt: () => void;
}): ReactElement {
  const { exit } = useApp();
  const rows = useTerminalRows();
  const [position, setPosition] = useState(() => startOf(props.sessions, props.startOpen));
  const { open, onlyTurning } = position;
  const entries = entriesAt(position);
  const sessions = sessionsAt(position);
  const height = heightAt(position, rows);

  useInput((input, key) => {
    if (key.ctrl && input === 'c') props.onInterrupt();
    if (input === 'q' || (key.ctrl && input === 'c')) return exit();
    setPosition((now) => afterKey(now, input, key, rows));
  });

  const filter = onlyTurning ? 'f show all' : 'f only failures and recoveries';
  const cursor = entries.length - 1 - position.fromEnd;
  const selected = entries[cursor];
  const session = sessions[position.session];
  return (
    <Box flexDirection="column">
      {open ? (
        <SessionHeader {...open} />
      ) : (
        <Text bold wrap="truncate">
          {plural(sessions.length, 'session')} {onlyTurning ? 'with a failure ' : ''}
          {oneLine(props.title)}
        </Text>
      )}
      <Text> </Text>
      {open ? (
        <Rows
          items={entries}
          cursor={cursor}
          height={height}
          empty={onlyTurning ? 'No failures.' : 'No edit and no check.'}
          render={(entry) => <TimelineRow {...entry} />}
        />
      ) : (
        <Rows
          items={sessions}
          cursor={position.session}
          height={height}
          empty="No sessions."
          render={(listed) => <SessionRow {...listed} />}
        />
      )}
      {open && (
        <Text wrap="truncate">
          {selected
            ? `${cursor + 1} of ${entries.length}, ${citation(selected.place, open.flight.session.path)}  ${selected.remark}`
            : ' '}
        </Text>
      )}
      {!open && <TonedLine line={session ? sessionDetail(session) : ' '} />}
      {!open && (
        <Box height={2} overflow="hidden">
          <TonedLine wraps line={totalsLine(totalsOf(sessions.map(({ listing }) => listing)))} />
        </Box>
      )}
      <Text dimColor wrap="truncate">
        {spaced('↑↓ move', open ? 'esc back' : 'enter open', filter, 'q quit')}
      </Text>
    </Box>
  );
}

function useTerminalRows(): number {
  const { stdout } = useStdout();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    stdout.on('resize', redraw);
    return () => void stdout.off('resize', redraw);
  }, [stdout]);
  return stdout.rows || 24;
}
