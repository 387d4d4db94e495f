import { oneLine, truncate, type Tone } from '@skeptics/core';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Flight } from '../../flight/flight.js';
import { countOf, dateText, folderName, STATES } from '../fact-rows.js';
import { headline } from '../standing.js';
import { clockText, MARKS, stripOf, type TimelineEntry } from '../timeline.js';

export interface Listed {
  shortId: string;
  flight: Flight;
}

const COLORS: Partial<Record<Tone, string>> = { good: 'green', bad: 'red', warn: 'yellow' };

/** Joins the parts of a row. JSX text would collapse the double spaces. */
export function spaced(...parts: string[]): string {
  return parts.join('  ');
}

function Toned({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <Text color={process.env.NO_COLOR ? undefined : COLORS[tone]} dimColor={tone === 'muted'}>
      {children}
    </Text>
  );
}

/** The rows around the cursor that fit in `height`. */
export function Rows<Item>(props: {
  items: Item[];
  cursor: number;
  height: number;
  empty: string;
  render: (item: Item) => ReactNode;
}): ReactElement {
  const { items, cursor, height } = props;
  const first = Math.max(0, Math.min(cursor - Math.floor(height / 2), items.length - height));
  return (
    <Box flexDirection="column" height={height}>
      {items.length === 0 && <Text dimColor> {props.empty}</Text>}
      {items.slice(first, first + height).map((item, index) => (
        <Text key={first + index} wrap="truncate" bold={first + index === cursor}>
          {first + index === cursor ? '› ' : '  '}
          {props.render(item)}
        </Text>
      ))}
    </Box>
  );
}

export function SessionRow({ shortId, flight: { facts, session } }: Listed): ReactElement {
  const project = truncate(oneLine(folderName(facts.project)), 12).padEnd(12);
  return (
    <>
      {spaced(oneLine(shortId), facts.provider.padEnd(6), dateText(facts.startedAt).slice(5), project, '')}
      <Toned tone={STATES[facts.state].tone}>{facts.state.padEnd(19)}</Toned>
      {stripOf(session.events, 12).map((mark, index) => (
        <Toned key={index} tone={MARKS[mark].tone}>
          {MARKS[mark].symbol}
        </Toned>
      ))}
    </>
  );
}

export function SessionHeader({ shortId, flight }: Listed): ReactElement {
  const { facts, session } = flight;
  return (
    <Box flexDirection="column">
      <Text wrap="truncate" bold>
        {oneLine(`${session.provider.title} ${shortId}  ${facts.project ?? ''}`)}
      </Text>
      <Text wrap="truncate">
        <Toned tone={STATES[facts.state].tone}>{STATES[facts.state].label}</Toned>
        {spaced('', headline(flight))}
      </Text>
      <Text wrap="truncate" dimColor>
        {spaced(
          `READ ${countOf(facts, 'reads', '≥')}`,
          `EDIT ${countOf(facts, 'edits', '≥')}`,
          `VERIFY ${countOf(facts, 'checks', '≥')}`,
          `FAIL→PASS ${facts.failToPass}`,
        )}
      </Text>
    </Box>
  );
}

export function TimelineRow({ mark, what, subject, remark, offsetMs }: TimelineEntry): ReactElement {
  return (
    <>
      {clockText(offsetMs).padStart(7)}{' '}
      <Toned tone={MARKS[mark].tone}>
        {MARKS[mark].symbol} {what.padEnd(9)}
      </Toned>{' '}
      {truncate(subject, 40)}
      {'  '}
      <Text dimColor>{remark}</Text>
    </>
  );
}
