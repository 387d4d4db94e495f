export type { CheckKind, Outcome } from './checks/check.js';
export { flight, type FlightOptions, type FlightReport } from './commands/flight.js';
export type { CheckFacts } from './flight/facts.js';
export type { State } from './flight/state.js';
export type { FlightDetails } from './views/flight-report.js';
