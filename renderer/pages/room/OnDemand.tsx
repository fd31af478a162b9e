import { type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from '@renderer/ui/ErrorBoundary';
import { Loading } from '@renderer/ui/Loaded';

/** For a part whose code is fetched when it is first shown. A browser tries that only once a load. */
export function OnDemand({ children }: { readonly children: ReactNode }) {
  return (
    <ErrorBoundary onRetry={() => location.reload()}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
