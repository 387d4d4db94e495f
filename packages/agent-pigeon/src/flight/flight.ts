import type { Session } from '../events/session.js';
import { factsOf, type FlightFacts } from './facts.js';
import { judge, type Judgement } from './state.js';

/** A session and all that is concluded from it. */
export interface Flight {
  session: Session;
  judgement: Judgement;
  facts: FlightFacts;
}

export function flightOf(session: Session): Flight {
  const judgement = judge(session.events, session.inherited);
  return { session, judgement, facts: factsOf(session, judgement) };
}
