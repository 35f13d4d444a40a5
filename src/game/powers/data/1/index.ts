import balkans from './balkans.json';
import base from './base.json';
import deck from './deck.json';
import europe from './europe.json';
import middleEast from './middle-east.json';
import northAfrica from './north-africa.json';
import southChinaSea from './south-china-sea.json';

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
