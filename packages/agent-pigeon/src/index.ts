export { flight, type FlightOptions } from './commands/flight.js';
export type { FlightDetails } from './views/flight-report.js';
