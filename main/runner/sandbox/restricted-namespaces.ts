import {
  commandToAllow,
  findWindowProblem,
  restrictsNamespaces,
  // oxlint-disable-next-line layers/downwards -- The launcher needs it before the app is built.
} from '../../../scripts/launcher/apparmor.js';

// What to do where AppArmor keeps sandboxes from starting, as it does on Ubuntu 24.04.

const refusedNamespace = /\bbwrap: .*(uid map|RTM_NEW|namespace)/;

/** Why bubblewrap failed. If AppArmor stopped it, that and the remedy replace its own words. */
export function explainBubblewrap(
  failure: string,
  bwrap: string,
  isRestricted = restrictsNamespaces(),
): string {
  if (!isRestricted || !refusedNamespace.test(failure)) return failure;
  const command = commandToAllow('bwrap', bwrap);
  return `AppArmor does not let bubblewrap start a sandbox. To allow it, run this and start Ringside again:\n${command}`;
}

/** Why the window would not open, with the remedy. Null if it would, or has yet to be installed. */
export function windowProblem(): string | null {
  const electron = process.env.RINGSIDE_ELECTRON || (process.versions.electron && process.execPath);
  return electron ? findWindowProblem(electron) : null;
}
