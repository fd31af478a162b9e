/** Why a version starts from its main file, as JSON. Null where there was nothing to choose. */
export const addMainChoices = `
  ALTER TABLE versions ADD COLUMN main_choice TEXT;
`;
