interface LineChartProps {
  /** Oldest first. */
  values: readonly number[];
  /** The axis runs between whole multiples of this. */
  step: number;
  textOf: (value: number) => string;
  label: string;
}

export function LineChart({ values, step, textOf, label }: LineChartProps) {
  const high = step * Math.ceil(Math.max(...values, step / 2) / step);
  const low = Math.min(high - step, step * Math.floor(Math.min(...values) / step));
  const yOf = (value: number) => 110 - ((value - low) / (high - low)) * 100;
  const points = values.map((value, index) => [
    52 + (index * 386) / Math.max(values.length - 1, 1),
    yOf(value),
  ]);
  const [x, y] = points[points.length - 1];
  return (
    <svg class="chart" viewBox="0 0 446 122" role="img" aria-label={label}>
      {[low, high].map((value) => (
        <g key={value}>
          <path class="grid" d={`M52 ${yOf(value)}H440`} />
          <text x={46} y={yOf(value) + 4} text-anchor="end">
            {textOf(value)}
          </text>
        </g>
      ))}
      <polyline class="trend" points={points.join(' ')} />
      <circle class="best" cx={x} cy={y} r={4.5} />
    </svg>
  );
}
