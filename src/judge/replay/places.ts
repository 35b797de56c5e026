// Puts what a recorded search showed into a report.
import { message } from '../../core/message';
import type { Place, Report } from '../report/types';
import type { Analysis } from './analyse';
import { namesThatFit } from './names';
import type { Finding } from './rules/finding';

const MOST_PLACES = 3;

export function placesOf(finding: Finding | undefined): Place[] {
  return distinct(finding?.blames.map(({ site, text }) => ({ line: site.line, text })) ?? []);
}

function distinct(places: readonly Place[]): Place[] {
  return places.filter((place, at) => places.findIndex(({ line }) => line === place.line) === at).slice(0, MOST_PLACES);
}

export function withPlaces(report: Report, analysis: Analysis | undefined): Report {
  const crash = report.counterexample?.place;
  const stop = crash ? [{ line: crash.line, text: message('The program stops here.') }] : [];
  const { finding, roles, replay } = analysis ?? {};
  return {
    ...report,
    ...(finding && namesThatFit(report, [finding.kind, ...(roles ? [roles.style] : [])])),
    places: distinct([...report.places, ...placesOf(finding), ...stop]),
    replay,
  };
}
