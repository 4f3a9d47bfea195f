/** Offers to block or report the people at a table who do not play on this device. */

import { nameOf } from "../../i18n/names.ts";
import { playersOf } from "../../model/state.ts";
import { BlockOrReport } from "../../ui/people/BlockOrReport.tsx";
import type { TableProps } from "../views/tableProps.ts";

export function ReportAtTable({ table, state }: TableProps) {
  const players = playersOf(state).flatMap(([seat, { id, name }]) =>
    id && name && !table.ownSeats.value.includes(seat) ? [{ id, name: nameOf(state, seat) }] : [],
  );
  players.sort((one, other) => one.name.localeCompare(other.name));
  return <BlockOrReport players={players} room={state.code} />;
}
