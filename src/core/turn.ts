import type { Dice } from '../dice/dice.ts';

export interface Actor {
  id: string;
  name: string;
  isGm: boolean;
}

/** A command's arguments as they arrived, before any option has read them. */
export type Typed = Readonly<Record<string, string | undefined>>;

export interface Caller {
  actor: Actor;
  typed: Typed;
}

/** All that a command may know or touch. `state` is a draft: edit it, and the difference is saved. */
export interface Turn<State> extends Caller {
  state: State;
  /** Milliseconds since 1970. */
  now: number;
  /** The number that this action takes if it is saved; 0 where there is no campaign. */
  actionNumber: number;
  dice: Dice;
  /** The command answers an ask, so it must roll or refuse: buttons of its own would roll outside the ask. */
  asked?: boolean;
  newId(): string;
  /** Files the action under a character or ship in the log. Options do this for what they name. */
  involve(id: string): void;
}
