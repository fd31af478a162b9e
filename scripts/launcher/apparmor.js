// From 24.04 on, Ubuntu lets a program build a sandbox only if an AppArmor profile allows it. The
// app's own checks import this file too, so that they give the same remedy as the launcher.
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const printProfile = "fs.readFileSync('/proc/self/attr/current', 'latin1')";
const setUserId = 0o4000;

/** Whether AppArmor keeps this user's programs from using user namespaces. */
export function restrictsNamespaces() {
  try {
    const setting = readFileSync('/proc/sys/kernel/apparmor_restrict_unprivileged_userns', 'utf8');
    return setting.trim() === '1' && process.getuid?.() !== 0;
  } catch {
    return false;
  }
}

/**
 * The command that gives one program the profile that Ubuntu's release notes describe.
 * @param {string} name
 * @param {string} program
 */
export function commandToAllow(name, program) {
  // AppArmor follows links, and reads a path as a pattern.
  const path = realpathSync(program).replace(/[\\"*?[\]{}^]/g, '\\$&');
  const lines = [
    'abi <abi/4.0>,',
    'include <tunables/global>',
    `profile ${name} "${path}" flags=(unconfined) { userns, }`,
  ].map((line) => `'${line.replaceAll("'", "'\\''")}'`);
  const file = `/etc/apparmor.d/${name}`;
  return `printf '%s\\n' ${lines.join(' ')} | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
}

/**
 * Why this Electron would abort as it opens a window, and the remedy. Null if it would not.
 * @param {string} electron
 */
export function findWindowProblem(electron, isRestricted = restrictsNamespaces()) {
  if (!isRestricted) return null;
  // Chromium can do without namespaces if root has given its helper the right.
  const helper = statSync(join(dirname(electron), 'chrome-sandbox'), { throwIfNoEntry: false });
  if (helper?.uid === 0 && helper.mode & setUserId) return null;
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const profile = spawnSync(electron, ['-p', printProfile], { env, encoding: 'utf8' }).stdout;
  if (profile?.trim() !== 'unconfined') return null;
  return (
    'The window cannot open, because AppArmor does not let Chromium start its sandbox. To allow it, run:\n' +
    commandToAllow('ringside-window', electron)
  );
}
