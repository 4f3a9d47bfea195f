/** Shows a month of daily puzzles with their results. Each day that has begun is a link. */

import { useSignal } from "@preact/signals";
import { currentLanguage, t } from "../../i18n/translate.ts";
import { resultOf } from "../../net/progress.ts";
import { dateOf, dayOf, today } from "../../platform/today.ts";
import { describeResult, formatDay } from "./dailyResult.tsx";
import "./Calendar.css";

// The server remembers the results of about this many months before the present one.
const MOST_MONTHS_BACK = 2;

export function Calendar() {
  const monthsBack = useSignal(0);
  const now = dateOf(today.value);
  const dateAt = (number: number) =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack.value, number, 12);
  const format = (number: number, options: Intl.DateTimeFormatOptions) =>
    dateAt(number).toLocaleDateString(currentLanguage(), options);
  // A week starts on Monday, with the easiest puzzle.
  const blanks = (dateAt(1).getDay() + 6) % 7;
  const days = Array.from({ length: 31 }, (_, index) => dateAt(index + 1))
    .filter((date) => date.getMonth() === dateAt(1).getMonth())
    .map(dayOf);
  const step = (by: number, label: string, sign: string) => {
    const next = Math.min(MOST_MONTHS_BACK, Math.max(0, monthsBack.value + by));
    const go = () => {
      monthsBack.value = next;
    };
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={next === monthsBack.value}
        onClick={go}
      >
        {sign}
      </button>
    );
  };
  return (
    <section class="panel stack calendar" aria-label={t("calendar-title")}>
      <div class="month line">
        {step(1, t("calendar-earlier"), "‹")}
        <h2 aria-live="polite">{format(1, { month: "long", year: "numeric" })}</h2>
        {step(-1, t("calendar-later"), "›")}
      </div>
      <div class="days">
        {[1, 2, 3, 4, 5, 6, 7].map((n) => (
          <small key={n} aria-hidden="true">
            {format(n - blanks, { weekday: "short" })}
          </small>
        ))}
        {blanks > 0 && <span style={{ gridColumn: `span ${blanks}` }} />}
        {days.map((day) => (
          <Day key={day} day={day} />
        ))}
      </div>
    </section>
  );
}

function Day({ day }: { day: string }) {
  const number = dateOf(day).getDate();
  if (day > today.value) return <span aria-hidden="true">{number}</span>;
  const result = resultOf(day);
  const label = result ? `${formatDay(day)}: ${describeResult(result)}` : formatDay(day);
  const mark = result && (!result.solved ? "tried" : result.hinted ? "helped" : "solved");
  return (
    <a
      class={mark}
      href={`puzzles?day=${day}`}
      aria-label={label}
      title={label}
      aria-current={day === today.value ? "date" : undefined}
    >
      {number}
    </a>
  );
}
