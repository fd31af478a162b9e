import type { Installation } from '@main/files/installation';
import type { Cores } from '@main/runner/cores';
import type { Engine } from '@main/runner/engine/engine';
import type { Toolchains } from '@main/runner/languages/toolchains';
import type { Library } from '@main/store/library';
import type { StorageWatch } from '@main/store/storage-watch';
import type { Approvals } from './approvals';
import type { Builder } from './builder';
import type { Jobs } from './jobs';

/** What it takes to get from stored versions to a saved match. */
export interface PlayServices {
  readonly installation: Installation;
  readonly library: Library;
  readonly storage: StorageWatch;
  readonly cores: Cores;
  readonly toolchains: Toolchains;
  readonly approvals: Approvals;
  readonly builder: Builder;
  readonly engine: Engine;
  readonly jobs: Jobs;
}
