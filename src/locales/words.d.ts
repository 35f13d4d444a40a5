import 'i18next';

/** English gives the keys, so that the compiler finds a misspelt one. */
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: {
      battles: typeof import('./en/battles.json');
      class: typeof import('./en/class.json');
      coach: typeof import('./en/coach.json');
      common: typeof import('./en/common.json');
      guide: typeof import('./en/guide.json');
      import: typeof import('./en/import.json');
      ladder: typeof import('./en/ladder.json');
      learn: typeof import('./en/learn.json');
      lesson: typeof import('./en/lesson.json');
      live: typeof import('./en/live.json');
      maps: typeof import('./en/maps.json');
      paper: typeof import('./en/paper.json');
      picture: typeof import('./en/picture.json');
      placing: typeof import('./en/placing.json');
      powers: typeof import('./en/powers.json');
      'powers-cards': typeof import('./en/powers-cards.json');
      puzzles: typeof import('./en/puzzles.json');
      rooms: typeof import('./en/rooms.json');
      scan: typeof import('./en/scan.json');
      shelf: typeof import('./en/shelf.json');
      siege: typeof import('./en/siege.json');
      'siege-build': typeof import('./en/siege-build.json');
      teams: typeof import('./en/teams.json');
    };
  }
}
