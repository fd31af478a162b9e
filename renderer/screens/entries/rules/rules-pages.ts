const pages = import.meta.glob<string>('../../../../docs/games/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A game's page of the manual, as Markdown, without the title that the screen already shows. */
export function rulesPage(game: string): string {
  return (pages[`../../../../docs/games/${game}.md`] ?? '').replace(/^# .*/, '');
}
