import type { ReactElement } from 'react';
import { inChunks } from '../../common/numbers';
import { capitalise } from '../../common/text';
import type { CalendarDay } from '../../records/statistics/dailies';
import { useView, type View } from '../../ui/components/context';
import { Panel } from '../../ui/components/frame';
import { type Line, type Span, span } from '../../ui/layout/line';
import type { Size } from '../../ui/layout/viewport';
import { inCharset } from '../../ui/theme/theme';
import { againstPar } from '../../words/score';
import { shownDailies } from './controls';
import type { Stats } from './state';
import { dayText, monthName, monthsOf, WEEKDAYS } from './words';

export const CALENDAR_COLUMNS = 35;

/** A click chooses a day, and another opens it. */
function daySpan(shown: CalendarDay, day: number, stats: Stats, { scene, look }: View): Span {
  const { date, finish, overPar = 0 } = shown;
  const isChosen = day === stats.day;
  const usual = finish ? (overPar > 0 ? 'strong' : 'good') : date === scene.now.today ? 'accent' : 'muted';
  return span(inCharset(look, `${isChosen ? '›' : ' '}${dayText(shown)}`), isChosen ? 'selected' : usual, {
    type: 'press',
    key: isChosen ? 'enter' : 'click',
    choice: day,
  });
}

export function CalendarPanel({ stats, size }: { stats: Stats; size: Size }): ReactElement {
  const view = useView();
  const { calendar, streak, longestStreak, finished, command } = shownDailies(stats);
  const weeks = inChunks(calendar, 7).map((week, index): Line => {
    // A row is named by its first day, so that the name and the number beside it make a date.
    const month = monthName(week[0].date);
    const isNew = index === 0 || month !== monthName(calendar[7 * index - 7].date);
    return [
      span((isNew ? month : '').padEnd(3), 'muted'),
      ...week.map((day, weekday) => daySpan(day, 7 * index + weekday, stats, view)),
    ];
  });
  const { date, overPar } = calendar[stats.day ?? calendar.length - 1];
  const lines = [
    [span(`    ${WEEKDAYS}`, 'muted')],
    ...weeks,
    overPar === undefined ? [] : [span(`${date}: ${againstPar(overPar)}`)],
    [span(`Streak ${streak}`, 'strong'), span(`, best ${longestStreak}`)],
    [span(`${finished} finished`)],
  ];
  return (
    <Panel
      size={size}
      title={[span(capitalise(command), 'strong')]}
      lines={lines}
      footer={[span(monthsOf(calendar), 'muted')]}
    />
  );
}

/** A narrow window has room for two weeks, on the border. */
export function calendarFooter(stats: Stats): Line {
  const { calendar, streak } = shownDailies(stats);
  const squares = calendar.slice(-14).map(({ finish }) => (finish ? span('■', 'good') : span('□', 'muted')));
  return [span('Daily ', 'muted'), ...squares, span(` streak ${streak}`)];
}
