/** Provides the form controls for choosing a value: radio buttons, a menu and a checkbox. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Choices.css";

interface Props<T> {
  label: ComponentChildren;
  values: readonly T[];
  value: T;
  describe?(value: T): ComponentChildren;
  onChange(value: T): void;
}

export function Segments<T>({ label, values, value, describe = String, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {values.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{describe(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Menu<T>({ label, values, value, describe = String, onChange }: Props<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={String(value)}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}
      >
        {values.map((option) => (
          <option key={option} value={String(option)}>
            {describe(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Switch({ label, value, onChange }: SwitchProps) {
  return (
    <label class="switch line">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
