export const SKILLS = ['Talk', 'Drive', 'Fight', 'Heal', 'Fix'] as const;
export type Skill = (typeof SKILLS)[number];
export type Skills = Record<Skill, number>;

export const STARTING_DICE = 6;
export const STARTING_WOUNDS = 3;

export const MOST_DICE = 30;
export const MOST_IN_A_POOL = 300;
export const MOST_WOUNDS = 999;
export const MOST_STUFF = 100;
export const MOST_UPGRADES = 50;

export const TARGETS = [
  { number: 2, word: 'super easy' },
  { number: 3, word: 'easy' },
  { number: 4, word: 'average' },
  { number: 5, word: 'hard' },
  { number: 6, word: 'super hard' },
] as const;
export const USUAL_TARGET = 4;

export const STATIONS: Readonly<Record<Skill, string>> = {
  Talk: 'Captain and comms',
  Drive: 'Helm',
  Fight: 'Guns',
  Heal: 'Life support',
  Fix: 'Engine room',
};

export const everySkillAt = (dice: number): Skills => ({ Talk: dice, Drive: dice, Fight: dice, Heal: dice, Fix: dice });

export const totalDice = (skills: Skills): number => SKILLS.reduce((sum, skill) => sum + skills[skill], 0);

export const succeeds = (face: number, target: number): boolean => face >= target;

export const successesIn = (faces: readonly number[], target: number): number =>
  faces.filter((face) => succeeds(face, target)).length;

/** A helper gives their whole skill, but no more than the receiver has. `pledged` counts only under a total cap. */
export function diceLent(helperDice: number, receiverDice: number, pledged: number): number {
  return Math.max(0, Math.min(helperDice, receiverDice - pledged));
}

/** A person or a ship. `wounds` are those left, as the source counts them. */
export interface Body {
  wounds: number;
  maxWounds: number;
  /** Has had its one Heal or Fix since it was last hurt. */
  treated: boolean;
  /** Only people bleed. */
  bleeding?: boolean;
}

export function hurt(body: Body, hits: number): void {
  body.wounds = Math.max(0, body.wounds - hits);
  body.treated = false;
  if (body.bleeding !== undefined) body.bleeding = body.wounds === 0;
}

export function restore(body: Body, wounds: number): void {
  body.wounds = Math.min(body.maxWounds, body.wounds + wounds);
  if (body.bleeding) body.bleeding = false;
}

export const canBeTreated = (body: Body): boolean =>
  body.bleeding === true || (body.wounds < body.maxWounds && !body.treated);

/** Any success stops the bleeding. On anyone else, each success restores a Wound, once until they are next hurt. */
export function treat(body: Body, successes: number): void {
  if (successes === 0 || !canBeTreated(body)) return;
  if (body.bleeding) {
    body.bleeding = false;
    return;
  }
  restore(body, successes);
  body.treated = true;
}

export const isDown = (body: Body): boolean => body.wounds === 0;

/** Who holds each station: whoever took it, or else the best of those who have none, the best fit first. */
export function manStations<Hand extends { id: string; skills: Skills }>(
  crew: readonly Hand[],
  taken: Partial<Record<Skill, string>>,
): Partial<Record<Skill, Hand>> {
  const posts: Partial<Record<Skill, Hand>> = {};
  for (const skill of SKILLS) posts[skill] = crew.find(({ id }) => id === taken[skill]);
  const fits = SKILLS.flatMap((skill) => crew.map((hand) => ({ skill, hand, dice: hand.skills[skill] })));
  for (const { skill, hand, dice } of fits.sort((a, b) => b.dice - a.dice)) {
    if (dice > 0 && !posts[skill] && !Object.values(posts).includes(hand)) posts[skill] = hand;
  }
  return posts;
}
