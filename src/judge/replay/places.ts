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

/** `second` is what another board showed of a second mistake. */
export function withPlaces(report: Report, analysis: Analysis | undefined, second?: Finding): Report {
  const crash = report.counterexample?.place;
  const stop = crash ? [{ line: crash.line, text: message('The program stops here.') }] : [];
  const { finding, roles, replay } = analysis ?? {};
  const own = placesOf(finding);
  const other = placesOf(second)
    .slice(0, 1)
    .map(({ line, text }) => ({ line, text: message('A second fault shows on another board: {0}', text) }));
  return {
    ...report,
    ...(finding && namesThatFit(report, [finding.kind, ...(roles ? [roles.style] : [])])),
    places: distinct([...report.places, ...own.slice(0, 1), ...other, ...own, ...stop]),
    replay,
  };
}
