import type { JSX } from "preact";
import type { Cost } from "../../../runtime/game/questions.ts";
import type { CounterView } from "../../../runtime/views/counters.ts";
import type { MemberView } from "../../../runtime/views/party.ts";
import { Icon } from "../icon.tsx";
import { Portrait } from "../illustration.tsx";
import { useRoot, useWords } from "../page-context.ts";

export function Price({ cost }: { cost: Cost | null }): JSX.Element | null {
  const words = useWords();
  return (
    cost && (
      <span class="price">
        {cost.amount} {cost.party ? words.phrases.partyGold : words.rules.stat[cost.currency]}
      </span>
    )
  );
}

/** Marks an option, a question or a special action that cannot be taken yet. */
export function Lock(): JSX.Element {
  const words = useWords();
  return (
    <span class="lock">
      <Icon name="lock" />
      {words.board.locked}
    </span>
  );
}

export function Stamina({ of }: { of: { stamina: number; maxStamina: number } }): JSX.Element {
  const words = useWords();
  return (
    <span class={`stamina ${of.stamina * 3 <= of.maxStamina ? "low" : ""}`}>
      <Icon name="heart" label={words.rules.stat.stamina} />
      {of.stamina}
      <small>/{of.maxStamina}</small>
    </span>
  );
}

export const memberClass = ({ acting, away }: MemberView): string =>
  `member ${acting ? "acting" : ""} ${away ? "away" : ""}`;

/** The points of skill that a member has lost, and not gained back. */
export function LostSkills({ member }: { member: MemberView }): JSX.Element | null {
  const words = useWords();
  return member.lostSkills.length === 0 ? null : (
    <span class="tags">
      {member.lostSkills.map(({ skill, points }) => (
        <span class="tag condition">
          {words.rules.skill(skill)} −{points}{" "}
        </span>
      ))}
    </span>
  );
}

/** A party member's name, Stamina, Fate, gold and status. */
export function Vitals(props: { member: MemberView; fighting: boolean }): JSX.Element {
  const { member, fighting } = props;
  const words = useWords();
  const { stamina, maxStamina, boosted, stunned, gold, xp } = member;
  const status = boosted
    ? words.board.boosted
    : stamina === 0
      ? words.board[member.outOfPlay ? "outOfPlay" : "unconscious"]
      : stunned && words.board.stunned;
  return (
    <>
      <span class="name">
        <Portrait of={member} root={useRoot()} />
        {fighting && member.startPlayer && <Icon name="flag" label={words.rules.startPlayer} />}
        {member.name}
      </span>{" "}
      <span class="vitals">
        <Stamina of={member} />{" "}
        {!member.companion && member.fate !== null && (
          <span class="fate">
            <Icon name="star" label={words.rules.stat.fate} />
            {member.fate}
          </span>
        )}{" "}
        <span class="purse">
          {gold > 0 && `${gold} ${words.rules.stat.gold} `}
          {xp > 0 && `${xp} ${words.rules.stat.xp}`}
        </span>
      </span>
      <span class="bar" style={{ "--left": stamina / maxStamina }} />
      {member.away && <span class="status">{words.board.away} </span>}
      {status && <span class="status">{status}</span>}
    </>
  );
}

export function Counters({ counters }: { counters: CounterView[] }): JSX.Element | null {
  return counters.length === 0 ? null : (
    <ul class="counters">
      {counters.map(({ title, value, stale }) => (
        <li class={stale ? "stale" : ""}>
          {title} <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}
