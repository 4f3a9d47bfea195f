/** Shows how many ways a player found, as a link to the review. */

import { api } from "../../net/api.ts";
import { guest } from "../../net/identity.ts";
import type { Colour } from "../../protocol/generated.ts";
import { useFetch } from "../../ui/requests/useFetch.ts";
import { describeTally } from "../texts/tally.ts";

export function WaysFound({ code, seat }: { code: string; seat: Colour }) {
  const { answer } = useFetch(() => api.replay(code, guest.peek()?.token), [code]);
  // A blank line reserves the space, so that the buttons below do not move when the answer arrives.
  // It stays blank for a player who never moved.
  if (!answer?.review.some((turn) => turn.seat === seat))
    return <span class="ways">{"\u00a0"}</span>;
  return (
    <a class="ways" href={`replay/${code}?review`}>
      {describeTally(answer.review, seat)}
    </a>
  );
}
