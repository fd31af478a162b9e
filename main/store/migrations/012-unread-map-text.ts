/** Text in the designer that cannot be read as a map is unsaved work too. */
export const keepUnreadMapText = `
  ALTER TABLE map_drafts ADD COLUMN unread_text TEXT;
`;
