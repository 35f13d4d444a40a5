import balkans from './balkans.json' with { type: 'json' };
import base from './base.json' with { type: 'json' };
import deck from './deck.json' with { type: 'json' };
import europe from './europe.json' with { type: 'json' };
import middleEast from './middle-east.json' with { type: 'json' };
import northAfrica from './north-africa.json' with { type: 'json' };
import southChinaSea from './south-china-sea.json' with { type: 'json' };

export const FIRST_EDITION = {
  deck,
  packs: {
    base,
    europe,
    'middle-east': middleEast,
    'south-china-sea': southChinaSea,
    'north-africa': northAfrica,
    balkans,
  },
};
