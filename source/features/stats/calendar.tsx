import type { ReactElement } from 'react';
import { inChunks } from '../../common/numbers';
import { capitalise } from '../../common/text';
import type { CalendarDay } from '../../records/statistics';
import { useView, type View } from '../../ui/components/context';
import { Panel } from '../../ui/components/frame';
import { blank, joinLines, type Line, type Span, span } from '../../ui/layout/line';
import type { Size } from '../../ui/layout/viewport';
import { inCharset } from '../../ui/theme/theme';
import { shownDailies } from './controls';
import type { Stats } from './state';
import { dayNumber, monthName, monthsOf, WEEKDAYS } from './words';

export const CALENDAR_COLUMNS = 35;

/** A day that is done has a mark after it. A click chooses a day, and another opens it. */
function daySpan({ date, finish }: CalendarDay, day: number, stats: Stats, { scene, look }: View): Span {
  const isChosen = day === stats.day;
  const style = isChosen ? 'selected' : finish ? 'good' : date === scene.now.today ? 'accent' : 'muted';
  return span(`${dayNumber(date)}${finish ? inCharset(look, '✓') : isChosen ? '‹' : ' '}`, style, {
    type: 'press',
    key: isChosen ? 'enter' : 'click',
    choice: day,
  });
}

export function CalendarPanel({ stats, size }: { stats: Stats; size: Size }): ReactElement {
  const view = useView();
  const { calendar, streak, longestStreak, finished, command } = shownDailies(stats);
  const weeks = inChunks(calendar, 7).map((week, index): Line => {
    // A month is named beside the week that holds its first day.
    const month = monthName(week[week.length - 1].date);
    const isNew = index === 0 || month !== monthName(calendar[7 * index - 1].date);
    const days = week.map((day, weekday) => [daySpan(day, 7 * index + weekday, stats, view)]);
    return [span((isNew ? month : '').padEnd(4), 'muted'), ...joinLines(days, blank(1))];
  });
  const lines = [
    [span(`    ${WEEKDAYS.replaceAll(' ', '  ')}`, 'muted')],
    ...weeks,
    [],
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
