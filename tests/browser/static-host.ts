/** Has the site answer as it does on a static host, which has no rooms and no live lessons. */
export const asStaticHost = (page) =>
  page.context().route('**/rooms.json', (route) => route.fulfill({ json: { rooms: false } }));
