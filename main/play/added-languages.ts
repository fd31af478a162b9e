import { z } from 'zod';
import { InputError } from '@shared/input-error';
import {
  type AddedLanguage,
  addedLanguageSchema,
  type Language,
  type LanguageForm,
  type LanguageProblems,
} from '@shared/languages';
import { quoted } from '@shared/words';
import { checkForm } from '@main/runner/languages/added/check-form';
import { runtimeFrom } from '@main/runner/languages/added/runtime';
import { isBuiltIn, setAddedRuntimes } from '@main/runner/languages/registry';
import type { Library } from '@main/store/library';

const preferenceKey = 'added-languages';

/** The languages that the organiser has added. They are in the registry while the library is open. */
export class AddedLanguages {
  private registered: string | null = null;

  constructor(private readonly library: Library) {}

  /** A language that a later release brings takes the place of one that was added. */
  list(): AddedLanguage[] {
    const stored = this.library.preferences.get(preferenceKey) ?? '[]';
    return z
      .array(addedLanguageSchema)
      .parse(JSON.parse(stored))
      .filter(({ id }) => !isBuiltIn(id));
  }

  /** Adds a language, or changes the one that `id` names. With any problem, nothing is saved. */
  async save(form: LanguageForm, id: Language | null): Promise<LanguageProblems | null> {
    this.refresh();
    const { language, problems } = await checkForm(form, id);
    if (!language) return problems;
    this.change((all) => {
      const old = all.find((each) => each.id === language.id);
      if (old && id === null)
        throw new InputError(`The name ${quoted(language.name)} is taken by ${old.name}.`);
      if (old?.build !== language.build || old.run !== language.run)
        this.library.trials.forgetLanguage(language.id);
      return old ? all.with(all.indexOf(old), language) : [...all, language];
    });
    return null;
  }

  /** Its bots and their results stay, and play again if it comes back. */
  remove(id: Language): void {
    this.change((all) => all.filter((language) => language.id !== id));
  }

  /** Catches up with the library, which another process may have changed. True if it had. */
  refresh(): boolean {
    const stored = this.library.preferences.get(preferenceKey);
    if (stored === this.registered) return false;
    setAddedRuntimes(this.list().map(runtimeFrom));
    this.registered = stored;
    return true;
  }

  close(): void {
    if (this.registered !== null) setAddedRuntimes([]);
  }

  private change(edit: (all: AddedLanguage[]) => AddedLanguage[]): void {
    const { library } = this;
    library.transaction(() =>
      library.preferences.set(preferenceKey, JSON.stringify(edit(this.list()))),
    );
    this.refresh();
  }
}
