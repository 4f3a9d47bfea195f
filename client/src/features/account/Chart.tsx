/** Charts a value from game to game, between the dates of the first and the last. */

import { currentLanguage } from "../../i18n/translate.ts";
import "./Chart.css";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 130, 38, 10, 28];

interface Props {
  points: readonly { ms: number; value: number }[];
  label: string;
  /** The ends of the scale. Without them, the scale just fits the values. */
  range?: readonly [low: number, high: number];
  unit?: string;
  timeZone?: string;
}

export function Chart({ points, label, range, unit = "", timeZone }: Props) {
  const values = points.map(({ value }) => value);
  const [low, high] = range ?? [Math.min(...values), Math.max(...values)];
  const x = (index: number) => LEFT + (index / (points.length - 1)) * (WIDTH - LEFT - 4);
  const y = (value: number) => TOP + ((high - value) / (high - low || 1)) * (HEIGHT - TOP - BOTTOM);
  const [first, last] = [points[0], points.at(-1)].map((point) =>
    new Date(point?.ms ?? 0).toLocaleDateString(currentLanguage(), {
      dateStyle: "medium",
      timeZone,
    }),
  );
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[...new Set([low, high])].map((level) => (
        <g key={level}>
          <path d={`M${LEFT} ${y(level)}H${WIDTH}`} />
          <text x="0" y={y(level) + 4}>
            {level}
            {unit}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      <text x={LEFT} y={HEIGHT - 4}>
        {first !== last && first}
      </text>
      <text x={WIDTH} y={HEIGHT - 4} text-anchor="end">
        {last}
      </text>
    </svg>
  );
}
