import type { Report } from '@skeptics/core';
import { Finder, type HistoryOptions } from '../find/select.js';
import { flightOf } from '../flight/flight.js';
import { compareReport } from '../views/compare-report.js';

export async function compare(first: string, second: string, options: HistoryOptions): Promise<Report> {
  const finder = await Finder.create(options);
  const sessions = [await finder.named(first), await finder.named(second)];
  return compareReport(sessions.map(flightOf), finder.shortener(sessions.map(({ id }) => id)));
}
