/** The leaderboard. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api.ts";
import type { Leader } from "../../net/protocol.ts";
import { text } from "../../text/index.ts";
import { Page } from "../parts/Page.tsx";
import { Problem } from "../parts/Problem.tsx";
import { useRequest } from "../parts/useRequest.ts";

export function Leaders() {
  const leaders = useSignal<Leader[] | undefined>(undefined);
  const { run, problem } = useRequest();
  useEffect(() => {
    run(async () => {
      leaders.value = (await api.leaderboard()).leaders;
    });
  }, []);
  return (
    <Page title={text.leaders.title}>
      <section class="panel stack">
        <Problem code={problem.value} />
        {leaders.value?.length === 0 && <p>{text.leaders.empty}</p>}
        <ol class="rows">
          {leaders.value?.map(({ id, name, points, rating, games }, index) => (
            <li key={id}>
              <a href={`p/${id}`}>
                <strong class="place">{index + 1}</strong>
                <span class="about">
                  <bdi class="name">{name}</bdi>
                  <span class="tags">{text.profile.summary(rating, games)}</span>
                </span>
                <strong>{points}</strong>
              </a>
            </li>
          ))}
        </ol>
        <p class="muted">{text.leaders.how}</p>
      </section>
    </Page>
  );
}
