import { type GameCommand, type Option, readOption } from '../../../core/command.ts';
import {
  carried,
  integer,
  newName,
  oneOf,
  optional,
  suggesting,
  text,
  withDefault,
  withFallback,
} from '../../../core/options.ts';
import { refuse } from '../../../core/refusal.ts';
import { insert } from '../../../core/sheets.ts';
import type { View } from '../../../core/view.ts';
import { capitalised, count } from '../../../core/words.ts';
import { aboutSheet, sheetCard, undoButton } from '../../../table/cards.ts';
import { createShipOptions, type Identity, newShip } from '../../../table/creation.ts';
import { requireCrew, requireGm } from '../../../table/crew.ts';
import { addItem } from '../../../table/items/state.ts';
import { characterOption, findSheet, shipOption } from '../../../table/options.ts';
import { crewHomes } from '../aids.ts';
import { assetOf, build, findHolding, type Holding, holdings, homeView, KINDS, upgrade } from '../building.ts';
import { mainHome, payResources, postOf, RESOURCES, stockWords } from '../home.ts';
import { homeRules } from '../home-sheet.ts';
import { HIGHEST_BONUS } from '../rules.ts';
import { type Asset, command, type Home, MOST, type SailTurn, type State } from '../state.ts';

const OTHER_WORDS: Readonly<Record<(typeof KINDS)[number], readonly string[]>> = {
  facility: ['building'],
  specialist: ['stationed specialist', 'stationed', 'npc', 'expert'],
  'travelling specialist': ['travelling', 'traveling', 'traveling specialist'],
  gear: ['equipment', 'item'],
};

const kind = withDefault(
  oneOf({
    about: 'A facility, a specialist or gear; a facility unless given',
    noun: 'kind',
    items: () => KINDS,
    names: (word) => [word, ...OTHER_WORDS[word]],
  }),
  'facility',
);
const cost = optional(integer('GM: another price in resources, such as 0', 0, MOST.resources));
const level = withDefault(integer('Its bonus, at one resource for each step; 1 unless given', 1, HIGHEST_BONUS), 1);
const who = optional(characterOption<State>('Who gets new gear, if not you'));

const controlled = (turn: SailTurn, { id }: Readonly<Home>): Home =>
  findSheet(turn, ['ships'], id, { controlled: true }) as Home;
const anyShip = shipOption<State>({ controlled: true });

const settlement = withFallback(
  { ...anyShip, about: 'Which settlement or ship, if not the main home' },
  (turn: SailTurn) => controlled(turn, mainHome(turn.state)),
);
const ship = withFallback(anyShip, (turn: SailTurn) =>
  controlled(turn, crewHomes(turn.state).find(({ form }) => form === 'ship') ?? mainHome(turn.state)),
);

const isAsset = ({ thing }: Holding): boolean => 'kind' in thing;
const isSpecialist = ({ thing }: Holding): boolean => 'kind' in thing && thing.kind === 'specialist';
const canRise = ({ thing }: Holding): boolean => (thing.bonus ?? 0) < HIGHEST_BONUS;

function holdingOption(
  about: string,
  place: typeof ship,
  suits: (holding: Holding) => boolean,
): Option<SailTurn, string> {
  return suggesting(text(about), (turn: SailTurn) =>
    holdings(turn.state, readOption(place, turn.typed.ship, turn))
      .filter(suits)
      .map(({ names: [name = ''] }) => name),
  );
}

function found(turn: SailTurn, identity: Identity, form: Home['form']): View {
  const home = insert(turn.state.ships, { ...newShip(turn, identity), form, assets: [] });
  const log = home.npc ? `The ${form} ${home.name} enters the story.` : `The crew has a ${form}: ${home.name}.`;
  return { ...aboutSheet(home, sheetCard(homeRules, turn.state, home), log), notable: !home.npc };
}

/** A settlement and a ship are the same kind of home, so each has these. */
function commandsFor(form: Home['form'], place: typeof ship): GameCommand<State>[] {
  return [
    command({
      path: `${form} create`,
      about:
        form === 'ship' ? 'Make a ship as the home, with facilities and specialists aboard' : "Found the crew's home",
      options: { ...createShipOptions, name: newName(`The ${form}'s name`) },
      run: (turn, identity) => found(turn, identity, form),
    }),
    command({
      path: `${form} add`,
      about: 'Build a facility, recruit a specialist or make gear: +1 for one resource',
      options: { what: newName('What it is called'), kind, level, who, cost, ship: place },
      run: (turn, { ship: home, ...project }) => build(turn, home, project),
    }),
    command({
      path: `${form} remove`,
      about: 'Give up a facility or a specialist; no resources come back',
      options: {
        what: holdingOption('The facility or specialist', place, isAsset),
        level: optional(integer('Lower its bonus by this much, and keep the rest', 1, HIGHEST_BONUS)),
        ship: place,
      },
      run(turn, { what, level: steps = HIGHEST_BONUS, ship: named }) {
        const holding = findHolding(holdings(turn.state, named).filter(isAsset), what, 'facility or specialist');
        const home = controlled(turn, holding.home);
        const asset = assetOf(turn.state, holding) as Asset;
        asset.bonus -= steps;
        home.assets = home.assets.filter(({ bonus }) => bonus > 0);
        return homeView(
          turn,
          home,
          asset.bonus > 0 ? `${asset.name} falls to +${asset.bonus}.` : `${home.name} loses ${asset.name}.`,
        );
      },
    }),
  ];
}

const show = command({
  path: 'settlement show',
  about: 'Show the home, with buttons to build and upgrade',
  options: {},
  run: ({ state }) => ({ public: sheetCard(homeRules, state, mainHome(state)) }),
});

const upgradeCommand = command({
  path: 'settlement upgrade',
  about: 'Raise a facility, a specialist or gear by +1, up to +3, for one resource',
  options: { what: holdingOption('The facility, specialist or gear', settlement, canRise), cost, ship: settlement },
  run: (turn, { what, cost: price, ship: home }) =>
    upgrade(turn, findHolding(holdings(turn.state, home), what, 'facility, specialist or gear'), price),
});

const move = command({
  path: 'settlement move',
  about: 'Take a stationed specialist along, or station a travelling one',
  options: { what: holdingOption('The specialist', settlement, isSpecialist), ship: settlement },
  run(turn, { what, ship: home }) {
    const holding = findHolding(holdings(turn.state, home).filter(isSpecialist), what, 'specialist');
    const specialist = assetOf(turn.state, holding) as Asset;
    specialist.travelling = !specialist.travelling;
    return homeView(turn, holding.home, `${specialist.name} is now ${postOf(specialist)}.`);
  },
});

const resources = command({
  path: 'settlement resources',
  about: "GM: add resources to the crew's stock. Anyone of the crew can spend some",
  options: { amount: integer('How many to add, or with a minus sign to spend', -MOST.resources, MOST.resources) },
  run(turn, { amount }) {
    if (amount === 0)
      refuse(`That changes nothing: ${stockWords(turn.state)}. Give a number to add, or a negative one to spend.`);
    if (amount > 0) {
      requireGm(turn, 'add resources');
      addItem(turn, { name: RESOURCES, holder: null, amount });
    } else {
      requireCrew(turn);
      payResources(turn.state, -amount);
    }
    const line = `The crew ${amount > 0 ? 'gains' : 'spends'} ${count(Math.abs(amount), 'resource')}.`;
    return {
      public: {
        lines: [line, stockWords(turn.state)],
        rows: [[{ label: 'Home', path: 'settlement show' }, undoButton(turn)]],
      },
    };
  },
});

const nameField = [{ name: 'name', label: 'Name', required: true }];

const forms = [
  command({
    path: 'settlement new',
    about: 'Ask for a new settlement by form',
    unlisted: true,
    options: {},
    run: () => ({ form: { title: 'New settlement', path: 'settlement create', fields: nameField } }),
  }),
  command({
    path: 'home plan',
    about: 'Ask by form what to add to a home',
    unlisted: true,
    options: { kind, ship: carried(settlement) },
    run: (_turn, { kind: planned, ship: home }) => ({
      form: {
        title: `${capitalised(planned)}: +1 for one resource`,
        path: 'settlement add',
        args: { kind: planned, ship: home.id },
        fields: [{ name: 'what', label: 'Name', required: true }],
      },
    }),
  }),
];

export const homeCommands: GameCommand<State>[] = [
  ...commandsFor('settlement', settlement),
  show,
  upgradeCommand,
  move,
  resources,
  ...commandsFor('ship', ship),
  ...forms,
];
